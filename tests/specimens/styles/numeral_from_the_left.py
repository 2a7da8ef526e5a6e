def columns(mask):
    return [i for i, ch in enumerate(bin(mask)[2:]) if ch == "1"]
