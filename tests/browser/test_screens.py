"""Every screen and sheet, on a phone with a notch and large text."""

import pytest

from tests.browser import screens

UPRIGHT = {"width": 390, "height": 844}, {"top": 47, "bottom": 34, "left": 0, "right": 0}
ON_ITS_SIDE = {"width": 844, "height": 390}, {"top": 0, "bottom": 21, "left": 47, "right": 47}

# Text on the topmost layer that is cut off, is broken within a word, lies on other text, or cannot be
# scrolled clear of the insets. A gold button, or an answer, may stick to the foot of what scrolls under it.
SPOILT = """(insets) => {
  const layer = [...document.querySelectorAll('dialog[open], :popover-open')].at(-1) ?? document.body;
  const [walker, faults, lines] = [document.createTreeWalker(layer, NodeFilter.SHOW_TEXT), [], []];
  const page = document.documentElement;
  const [above, height] = layer === document.body ? [scrollY, page.scrollHeight] : [0, innerHeight];
  const safe = {
    left: insets.left, right: innerWidth - insets.right,
    top: insets.top - above, bottom: height - above - insets.bottom,
  };
  const across = (line, box) => line.left < box.left - 1 || line.right > box.right + 1;
  const down = (line, box) => line.top < box.top - 1 || line.bottom > box.bottom + 1;
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const [text, holder] = [node.data.trim(), node.parentElement];
    if (!text || holder.closest('svg, .unseen')) continue;
    if (!holder.checkVisibility({visibilityProperty: true})) continue;
    for (const {0: word, index} of holder.closest('code') ? [] : node.data.matchAll(/[a-z]+/gi)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
    }
    range.selectNode(node);
    for (const {left, right, top, bottom, height} of range.getClientRects()) {
      const line = {left, right, top: top + height / 4, bottom: bottom - height / 4, text};
      let [sideways, scroller] = [false, null];
      for (let box = holder; box !== layer.parentElement; box = box.parentElement) {
        const [{overflowX, overflowY, contain}, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        const clips = overflowX !== 'visible' || contain === 'strict' || box.matches('.button');
        sideways ||= overflowX === 'auto' && box.matches('[tabindex]:has(> table)');
        if (clips && !sideways && across(line, edges)) faults.push(`cut off: ${text}`);
        if (overflowY === 'auto') scroller ??= box;
        if (clips && !scroller && down(line, edges)) faults.push(`cut off: ${text}`);
      }
      const shown = scroller?.getBoundingClientRect() ?? line;
      if (across(shown, safe) || down(shown, safe)) faults.push(`outside the safe area: ${text}`);
      if (!down(line, shown) && !holder.closest('.primary, .below')) lines.push({...line, scroller});
    }
  }
  const meet = (a, b) => a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom && b.top < a.bottom;
  lines.forEach((a, place) => {
    const under = lines.slice(0, place).filter((b) => a.scroller === b.scroller && meet(a, b));
    faults.push(...under.map((b) => `${a.text} lies on ${b.text}`));
  });
  return [...new Set(faults)];
}"""


def on_a_phone(me, insets, text):
    devtools = me.context.new_cdp_session(me.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})


@pytest.mark.usefixtures("engine")
@pytest.mark.parametrize(
    ("viewport", "insets", "text"), [(*UPRIGHT, 200), (*ON_ITS_SIDE, 150)], ids=["upright", "on its side"]
)
def test_no_text_is_cut_off_or_under_the_notch_and_back_closes_every_sheet(
    server, visit, viewport, insets, text
):
    me = visit("about:blank", viewport=viewport)
    on_a_phone(me, insets, text)
    walks = screens.first_screen, screens.solo_table, screens.study, screens.with_friends, screens.club_night
    faults = {
        (name, fault)
        for walk in walks
        for name in walk(server, me)
        for fault in me.page.evaluate(SPOILT, insets)
    }
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in sorted(faults))
