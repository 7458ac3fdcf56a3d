from models.durable import replacing


def test_replacing_a_file_leaves_its_neighbours_alone(tmp_path):
    neighbours = {"weights.part": "mine", "weights.zip.part": "a download"}
    for name, text in neighbours.items():
        (tmp_path / name).write_text(text)
    with replacing(tmp_path / "weights.zip") as unfinished:
        unfinished.write_text("new")
    found = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert found == neighbours | {"weights.zip": "new"}
