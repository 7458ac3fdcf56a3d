"""Reasons about files and tables."""

_CELL = "{file}, line {line}, {column}: {cell:cell}"
_PATCH = "{file!r}: patch {text} is read as "
_AS_TEXT = " Format the patch column as text before a spreadsheet opens it."

SENTENCES = {
    "in_file": "{file}: {cause:reason}",
    "in_document": "{file}, document {number}: {cause:reason}",
    "rest_unread": "{cause:reason} The rest was not read.",
    "file_unreadable": "{file}: {detail}",
    "file_broke": "{file}: {detail}. The rest was not read.",
    "nothing_to_read": "{file}: It holds no games or rows that this command reads.",
    "not_json": "{file}: This is not Riot's JSON, or an archive of it.",
    "not_a_riot_document": "This is not a Riot match or timeline.",
    "empty_file": "This file is empty.",
    "archive_cut_off": "The archive is cut off.",
    "patch_years_away": "Patch {patch} is years away. Correct it.",
    # Limits
    "no_game_for_too_long": "Over {mb} MB in a row hold no game.",
    "document_too_large": "A document is over the limit of {mb} MB.",
    "too_many_objects": "A document is over the limit of {limit:,} objects.",
    "too_many_unusable": "Over {limit:,} inputs in a row are unusable.",
    "tar_header_too_large": "A member's header is over the limit of 1 MB.",
    "pipe_too_large": "A pipe may bring {mb} MB. Name a file instead.",
    "too_much_else": "Over {limit:,} members or {mb} MB in a row are not JSON or CSV files.",
    "unusual_zip": "Only the usual zip compression, Deflate, is read. Unpack it.",
    "file_too_large": "It expands past the limit of {gb} GB.",
    "too_much_blank": "Over {kb} KB in a row are blank.",
    "too_many_blank_rows": "It has too many blank rows. Delete them.",
    "line_too_long": "A line is over the limit of {limit:,} characters.",
    "too_many_lines": "It is over the limit of {limit:,} lines. Split it.",
    # Tables
    "table_not_text": "{file} is not text. Save a workbook as CSV.",
    "no_header": "{file} has no header row with a column such as match_id.",
    "unknown_table": "{file} has neither a minute column nor one such as blue_top.",
    "column_twice": "{file} has two {column} columns. Remove or rename one.",
    "columns_missing": "{file} has no {columns:or} column.",
    "no_lead_column": "{file} has no lead column. They are: {leads}.",
    "unclosed_quote": '{file}, line {line}: A quote (") is not closed.',
    "uneven_row": "{file}, line {line}: This row has {n} cells and the header has {due}, so values "
    "may be in the wrong columns. Add or remove delimiters, or quote a cell with one.",
    # Remarks
    "passed_over": "Passed over: '{cause:reason}'",
    "columns_ignored": "{file!r}: these columns are ignored: {columns!r:.200}",
    "slots_missing": "{file!r} has no column for {slots}.",
    "patch_read_late": _PATCH + "{late}, since {early} would be written with a 0." + _AS_TEXT,
    "patch_read_by_number": _PATCH + "{early} or {late}, by each game's number." + _AS_TEXT,
    "patch_read_as_written": _PATCH
    + "written, but a spreadsheet saves {early} and {late} alike."
    + _AS_TEXT,
    # Cells
    "not_a_number": _CELL + " is not a number.",
    "ambiguous_number": _CELL + " may be {whole} or a fraction. Save numbers without thousands "
    "separators.",
    "cell_out_of_range": _CELL + " is not between 0 and {largest:,}.",
    "not_a_flag": _CELL + " is not 1 or 0.",
    "not_an_id": _CELL + " is not an id of up to {limit} visible characters.",
    "id_missing": _CELL + " must name the game.",
    "id_rounded": _CELL + " was rounded by a spreadsheet. Keep it as text.",
    "cell_not_a_patch": _CELL + " is not a patch such as 16.4. In a spreadsheet, format the column "
    "as text.",
    "cell_not_an_amount": _CELL + " is not a number of zero or more.",
    "cell_not_a_minute": _CELL + " is not a minute of a game.",
    "cell_lead_impossible": _CELL + " is impossible: this lead is at most {largest:,.0f} either "
    "way.",
    "result_missing": _CELL + " must say who won, as 1 or 0.",
    "result_contradicted": _CELL + " contradicts an earlier row of this game.",
    "not_aram_rows": "{file} has no row at 0 seconds with 7,000 gold a side for this game, so it "
    "may not be ARAM.",
    "minute_twice": _CELL + " is already in this game, with other leads.",
    "players_apart": _CELL + " does not have its ten players' rows together.",
    "cell_not_a_champion": _CELL + " is not a champion's name or number.",
    "cell_picked_twice": _CELL + " is picked twice.",
    "row_without_champions": _CELL + " starts a draft that has no champions.",
}
