from dilim.cli import main

main()
