"""The compiled inner loops of training, with the same conventions as the engine's kernels."""
