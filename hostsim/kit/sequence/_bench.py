"""The tasks that come before the case, so that nothing is cut until the light has been seen."""

from collections.abc import Iterator

from hostsim.files.table.picos import CIRCUITPYTHON
from hostsim.kit._protoboard import count_joints, protoboard
from hostsim.kit.carrier.ordering import ORDERING
from hostsim.kit.light import paper_test_words
from hostsim.kit.sequence._joins import Joins
from hostsim.kit.sequence.tasks import SWITCH_OFF, Act, Check, Task, Verb


def on_the_bench(joins: Joins) -> Iterator[Task]:
    yield _order()
    yield _order_the_carrier() if joins.on_carrier else _solder_the_board(joins)
    yield _firmware(joins)
    yield _first_power(joins)
    yield _paper_test(joins)
    yield _cut(joins)


def _order() -> Task:
    words = (
        "Order everything in this list, but only a scrap of the diffuser and of the wells' lining "
        "for now. Leave the case's sheets until the paper test has passed."
    )
    return Task("Order the parts", [Act(words)], topic="parts")


def _order_the_carrier() -> Task:
    return Task("Order the carrier board", [Act(words) for words in ORDERING])


def _solder_the_board(joins: Joins) -> Task:
    joints = count_joints(protoboard(joins.table, joins.power))
    leads = (
        "Cut the leads to the lengths in the list of leads, solder them in, and name each with a "
        "flag of tape. Those for the LEDs need only 10 cm. Leave every far end free, since "
        "some must pass through the case first."
    )
    acts = [
        Act("Solder the links, then the small parts, then the sockets.", joints=joints),
        Act(leads, Verb.JOIN_TO_BOARD, joins.soldered_to_the_board()),
    ]
    check = Check(
        "board",
        "With the sockets empty, a meter finds neither + rail joined to ground or to the other.",
        "If one is, look for a bridge of solder between two rows.",
    )
    return Task("Solder the prototyping board", acts, check, topic="protoboard")


def _firmware(joins: Joins) -> Task:
    where = " in the folder of your table file" * bool(joins.table_flag)
    own = joins.table_flag or " --table my-table.toml"
    file = "your table file" if joins.table_flag else "a plain text file named my-table.toml"
    acts = [
        Act(
            "Hold the Pico's BOOTSEL button while you plug it into a computer. A drive appears. If "
            "you were given a Gooselight UF2 file for your Pico and this table, drop it there."
        ),
        Act(
            f"If not, drop CircuitPython {CIRCUITPYTHON} there, and wait for a drive named "
            f"CIRCUITPY. Then run this command{where}: gooselight deploy{joins.table_flag}"
        ),
        Act(
            f"A later step may ask you to change a key, such as leds.order. Write it in {file}: "
            f'[leds] on one line, and order = "RGB" on the next. Then run gooselight deploy{own}, '
            f"and make the kit again with gooselight kit -o kit{own}."
        ),
    ]
    check = Check(
        "firmware",
        "The Pico's own small LED gives one long flash and one short one, every four seconds. That "
        "means that the firmware runs and has no display yet.",
        "If not, try another cable, since some only charge. Then run: gooselight doctor",
    )
    unplug = Act("Unplug the Pico.", Verb.SWITCH_OFF)
    return Task("Put the firmware on the Pico", acts, check, [unplug], topic="firmware")


def _first_power(joins: Joins) -> Task:
    if joins.on_carrier:
        seat = (
            "Press the Pico into the carrier's sockets, with its USB socket at the carrier's edge."
        )
    else:
        seat = "Press the Pico and U1 into their sockets, with the USB socket and notch at row 1."
    acts = [Act(f"{seat} Look along both sides: every pin must be in a hole.")]
    if joins.power.outside:
        fuses = (
            f"Put a {joins.power.fuse:g} A fuse in each FEED holder that the picture shows in use."
        )
        acts.append(Act(fuses if joins.on_carrier else _FUSES_ON_THE_BENCH))
        acts += [Act(_MEASURE_THE_SUPPLY), joins.supply()]
    acts.append(Act(f"Lay the board on wood or card, never on metal, and {joins.switch_on}."))
    return Task("Give the board power", acts, power_check(joins), [SWITCH_OFF], topic="power")


_FUSES_ON_THE_BENCH = (
    "Join one end of every fuse holder to the + block, with the heavy wire. Put C4 between the "
    "blocks, with its stripe to −. Join F1 to the board's lead of that name, and fit the fuses. "
    "The diagram on this guide's last page shows them all."
)
_MEASURE_THE_SUPPLY = (
    "Plug the supply into its lead, keep the bare ends apart, and switch on. Measure them with a "
    "meter: it must show 4.8 to 5.4 V. More will destroy the Pico and the LEDs. With a reading "
    "above zero, the red probe is on +. Flag that wire with tape, and switch off."
)


def power_check(joins: Joins) -> Check:
    if_not = "If not, switch off at once. Look for a stray wire, or a part the wrong way round."
    if joins.on_carrier:
        lamp = "SUPPLY" if joins.power.outside else "USB"
        words = f"The carrier's green {lamp} lamp is lit, and the Pico's own LED flashes as before."
    elif joins.power.outside:
        words = "A meter shows about 5 V from the − block to the far end of each fuse."
    else:
        words = "A meter shows about 5 V between the LEDs' 5V and GND leads, and the Pico flashes."
    return Check("power", f"{words} Nothing grows warm.", if_not)


def _paper_test(joins: Joins) -> Task:
    well = paper_test_words(joins.found)
    board = joins.table.board_names[0]
    sheet = (
        "Print the game's sheet on office paper, at actual size. This command makes it for A3, "
        "unless you add another paper, such as --paper a4 or --paper a2: "
        f"gooselight print {board} -o sheet.pdf{joins.table_flag}"
    )
    lay = (
        "Go to where the table will stand, with its usual lighting, and unroll the LEDs on white "
        "paper. Tape over any loose wires that they have for extra power. Plug their lead into "
        "their input end, which is marked DIN."
    )
    flag = (
        "Find 5V, DIN and GND printed on or beside the first LED. Follow each of those wires "
        "through the plug to the lead's bare end, and name it with a flag of tape. Never trust the "
        "colours: 5V and GND the wrong way round will ruin the LEDs."
    )
    acts = [Act(sheet), *map(Act, well.making), Act(lay, Verb.JOIN_TO_PART, ("leds",)), Act(flag)]
    acts.append(joins.leds())
    if skip := joins.table.leds.skip:
        acts.append(Act(f"Because of leds.skip, LED {skip + 1} counts as the first from here on."))
    if joins.power.feeds[1:]:
        acts.append(Act("One fuse feeds every LED for now, so run nothing but the self-test."))
    if not joins.table.pins.menu:
        acts.append(Act(_NO_MENU))
    loose = tuple(key for key in ("menu", "throw") if key in joins.on_the_panel)
    acts += joins.plug_in(*loose, words="Plug loose leads into MENU and THROW.")
    colours = (
        f"{joins.self_test(by_wires=True)} One light walks along the LEDs. Touch THROW's two bare "
        "ends together five times, slowly, until the first six LEDs show red, blue, yellow, green, "
        "white and pink. They are as dim as a seat ever is, and stay for a minute. If the first is "
        "not red, change leds.order as step 3 says."
    )
    acts += [Act(colours), Act(well.trying)]
    tried = ("leds", *["supply"] * joins.power.outside, *(loose if joins.on_carrier else ()))
    undo = Act(
        "Take off the USB cable and all loose leads, but keep their flags.", Verb.TAKE_OFF, tried
    )
    check = Check("paper", well.passed, well.if_not)
    return Task("Test the paper", acts, check, [SWITCH_OFF, undo], topic="paper")


_NO_MENU = (
    "Only MENU starts the self-test, and this table has none. Until the table is finished, set "
    "pins.menu to a free pin, deploy that, and give the pin a loose lead."
)


def _cut(joins: Joins) -> Task:
    measure = (
        "Buy the case's sheets. Measure their thickness, your buttons and your display. Put what "
        "differs under [case] in the table file, and make the kit again."
    )
    if not joins.table.case.throw_pegs:
        measure += " If THROW has two pegs under its rim, give case.throw_pegs for their holes."
    cut = (
        "Cut the coupon in cut/ first, and correct case.kerf until it fits. Then cut the sheets, "
        "or send them to a cutting service. With no laser, use templates.pdf and a saw."
    )
    paper = "Print strips.pdf, labels.pdf and pieces.pdf, all at actual size."
    onwards = "Go on in assembly.pdf. The rest of this guide is for reference."
    return Task("Cut the case", [Act(measure), Act(cut), Act(paper), Act(onwards)])
