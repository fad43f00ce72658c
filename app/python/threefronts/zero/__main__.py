from threefronts.train.command import main

if __name__ == "__main__":
    main("python -m threefronts.zero", network="zero")
