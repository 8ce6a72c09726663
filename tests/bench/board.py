"""The size of samples/board, and the instructions from its timer's expiry to its Java handler."""

import argparse
import sys

from sde_board import TUNING, Report, build, report_of, sizes_of, unmet_conditions

COLLECTORS = {"stop-the-world": "board_stop_the_world", "incremental": "board"}
WITHOUT_LOADER = "board_image_only"
LEAST_EVENTS = 10_000

ROWS = {
    "Median latency": "latency_median",
    "99%": "latency_99",
    "99.9%": "latency_99.9",
    "Worst": "latency_worst",
    "Collector's longest pause": "longest_pause",
    "Events": "events_handled",
    "Collections": "collections",
    "Moves of the array": "array_moves",
    "Live bytes": "live_bytes_at_end",
    "Descents of the background thread": "descents",
    "Control periods": "control_periods",
    "Deadlines missed": "control_deadlines_missed",
}


def print_table(columns: list[str], rows: dict[str, list[int]]) -> None:
    print(f"| | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for title, figures in rows.items():
        print(f"| {title} | {' | '.join(f'{figure:,}' for figure in figures)} |")
    print()


def checked_report(name: str, events: int) -> Report:
    report = report_of(name, events, TUNING)
    if unmet := unmet_conditions(report, events):
        sys.exit(f"{name}: it is not true that {'; '.join(unmet)}\n{report}")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10 * LEAST_EVENTS)
    events = parser.parse_args().events
    if events < LEAST_EVENTS:
        parser.error(f"it takes at least {LEAST_EVENTS} events")
    build(*COLLECTORS.values(), WITHOUT_LOADER)

    reports = {title: checked_report(name, events) for title, name in COLLECTORS.items()}
    rows = {title: [report[key] for report in reports.values()] for title, key in ROWS.items()}
    print_table(list(reports), rows)

    whole = sizes_of(COLLECTORS["incremental"])
    both = [whole, sizes_of(WITHOUT_LOADER)]
    rows = {
        "The VM": [sizes.machine for sizes in both],
        "newlib and libgcc": [sizes.libraries for sizes in both],
        "The image": [sizes.image for sizes in both],
        "All flash": [sizes.flash for sizes in both],
        "All RAM": [sizes.ram for sizes in both],
        "Together": [sizes.flash + sizes.ram for sizes in both],
    }
    print_table(["with the loader", "without"], rows)
    print("flash_bytes", whole.flash)
    print("ram_bytes", whole.ram)
    print("worst_latency_instructions", reports["incremental"]["latency_worst"])


if __name__ == "__main__":
    main()
