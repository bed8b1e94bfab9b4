"""A course of one SCORM unit, with what the player expects of a full Open edX around it."""

import json
from pathlib import Path

from openedxscorm.scormxblock import ScormXBlock
from workbench.runtime import WorkbenchRuntime
from workbench.scenarios import add_xml_scenario
from xblock.core import XBlock

GRADES = Path("grades.jsonl")


def publish(runtime: WorkbenchRuntime, _block: XBlock, kind: str, event: dict) -> None:
    """Keeps each grade that the player hands to the platform's gradebook."""
    if kind == "grade":
        with GRADES.open("a") as grades:
            print(json.dumps({"student": runtime.user_id, **event}), file=grades)


def student_id(block: ScormXBlock, _attribute: str) -> str:
    """The `student` of the page's address, which serves as both id and name."""
    return block.scope_ids.user_id


def install() -> None:
    """Puts the unit at /scenario/unit/."""
    GRADES.touch()
    WorkbenchRuntime.publish = publish
    ScormXBlock.get_current_user_attr = student_id
    # The player makes this from a course's key, which the workbench hasn't.
    ScormXBlock.extract_old_folder_base_path = "unused"
    add_xml_scenario("unit", "Unit", "<scorm/>")
