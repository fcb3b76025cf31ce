from fifteentwo.cli import main

main()
