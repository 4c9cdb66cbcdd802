"""CircuitPython runs this file when the table is switched on."""

try:
    from gooselight.loans import grow_heap

    heap = grow_heap()

    from gooselight import drive
    from gooselight.hardware.buttons import is_down

    config = drive.read_json(drive.TABLE)
    # Before the slow imports, during which it may be let go.
    menu_held = is_down(config["buttons"].get("menu"))

    from gooselight.main import forget_the_start, start, step

    status = start(menu_held, config)  # a simulator or a debugger finds it here
    while not status.page:
        step()
    forget_the_start()
    del forget_the_start, start, grow_heap, is_down
    while True:
        step()
except Exception as error:
    from gooselight.halt import halt

    halt(error)
