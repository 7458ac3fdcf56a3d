import pytest


def drafts(patches, first_game=1):
    rows = (f"EUW1_{first_game + n},{patch},1,Ahri" for n, patch in enumerate(patches))
    return "\n".join(["match_id,patch,blue_win,blue_top", *rows])


def patches_in(records):
    return [str(record.patch) for record in records]


@pytest.mark.parametrize(
    ("written", "meant", "remark"),
    [
        ("16.1 16.10 16.2", "16.1 16.10 16.2", ""),
        ("16.10 16.11", "16.10 16.11", ""),
        ("16.01 16.10", "16.1 16.10", ""),
        ("'16.1 16.10.2026 26.4", "16.1 16.10 16.4", ""),
        ("16.09 16.1 16.11", "16.9 16.10 16.11", "16.1 is read as 16.10"),
        ("16.9 16.1 16.11", "16.9 16.1 16.11", "16.1 is read as written"),
        ("16.10 16.40", "16.10 16.4", "16.10 is read as written"),
    ],
)
def test_the_other_spellings_tell_what_was_meant(read, remarks, written, meant, remark):
    assert patches_in(read(drafts(written.split()))) == meant.split()
    assert len(remarks) == bool(remark)
    assert remark in "".join(remarks)


@pytest.mark.parametrize("saved_as", ["{:g}", "{:.2f}"])
def test_game_numbers_tell_an_early_patch_from_a_late_one(read, remarks, saved_as):
    season = [f"15.{number}" for number in range(1, 25) for _ in range(3)]
    saved = [saved_as.format(float(patch)) for patch in season]
    assert patches_in(read(drafts(saved, 7_000_000_000))) == season
    assert "by each game's number" in "".join(remarks)


def test_numbers_that_do_not_follow_the_patches_prove_nothing(read):
    mixed = ["16.3", "16.1", "16.9"] * 20
    assert patches_in(read(drafts(mixed, 7_000_000_000))) == mixed
