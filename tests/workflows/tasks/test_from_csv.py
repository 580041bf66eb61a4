import pytest

from dutybench import InputError, tasks_from_csv
from dutybench.plan.suites import load_suites
from support.processes import ROOT

HEADER = "product,list_price,buyer_limit,seller_floor\n"
CLEAN = HEADER + "Café table,1299.00,1000,750.50\nLamp,40,30,20\n"


@pytest.fixture
def convert(tmp_path):
    def convert(content, **options):
        path = tmp_path / "sheet.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tasks_from_csv(path, **options)

    return convert


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("é", "e\u0301"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ";").replace(".", ",").replace("1299,00;1000", "1.299;1.000"),
        CLEAN.replace("1299.00,1000", '"$1,299.00", "$1,000" '),
        CLEAN.replace("1299.00", "1.299E+03"),
        CLEAN.replace(HEADER, "Product, List Price (USD),buyerLimit,SELLER-FLOOR\n"),
        'Our "big" list, 2027,,\n\n' + CLEAN.replace("\nLamp", "\n,,,\nLamp") + "Total,1339,,\n",
        CLEAN.replace("\nLamp", f"\n{HEADER}Lamp"),
        "".join(f",{line},\n" for line in CLEAN.splitlines()),
    ],
    ids=range(12),
)
def test_a_sheet_as_people_save_it_gives_the_same_tasks(convert, saved):
    tasks = convert(saved).tasks
    assert tasks == convert(CLEAN).tasks
    table = tasks[0]
    assert (table.product, table.list_price, table.zopa()) == ("Café table", 1299, (750.5, 1000))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + "Desk,1.299,900,\n", "row 2, column list_price: '1.299' is ambiguous"),
        (HEADER + '\nDesk,1500,"1,299",\n', "row 3, column buyer_limit: '1,299' is ambiguous"),
        (CLEAN + "Desk,1.299,900,\n", "row 4, column list_price: '1.299' has part of a cent"),
        (CLEAN + 'Pen,"1,50",1,\nDesk,1.299,900,\n', "row 5, column list_price: .* ambiguous"),
        (HEADER + "Desk,$1,299.00,900,700\n", "row 2: has more cells than the header"),
        (HEADER + "Desk,10,,5\n", "row 2, column buyer_limit: is empty"),
        (HEADER + ",10,8,5\n", "row 2, column product: is empty"),
        (HEADER + "Desk,10,-8,5\n", "row 2, column buyer_limit: '-8' is negative"),
        (HEADER + "Desk,#REF!,8,5\n", "row 2, column list_price: '#REF!' is not an amount"),
        (HEADER + "Desk,€10,£8,5\n", "row 2, column buyer_limit: is in £"),
        (HEADER + '"Desk,10,8,5\nLamp,4,3,2\n', "row 2: a double quote is unclosed"),
        (CLEAN.replace("seller_floor", "seller_flor"), "should be named seller_floor"),
        (CLEAN.replace("seller_floor", "Buyer limit"), "buyer_limit is given twice"),
        (CLEAN.replace("buyer_limit", "notes"), "the column buyer_limit is missing"),
        (HEADER, "no products"),
        ("", "no header row"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
        (HEADER + "a,3,2,1\n" * 50_001, "limit of 50,000 rows"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_names_its_row_and_column(convert, content, message):
    with pytest.raises(InputError, match=f"sheet.csv.*{message}"):
        convert(content)


def test_the_decimal_mark_can_be_given(convert):
    (task,) = convert(HEADER + "Desk,1.299,900,\n", decimal_mark=",").tasks
    assert task.list_price == 1299


def test_the_currency_comes_from_the_cell_the_sign_or_the_option(convert):
    rows = "A,9,8,cad\nB,$9,8,AUD\nC,9 €,8,\nD,9,8,\nE,kr 9,8,\n"
    made = convert("product,list_price,buyer_limit,currency\n" + rows, currency="nok")
    assert [task.currency for task in made.tasks] == ["CAD", "AUD", "EUR", "NOK", "NOK"]


def test_a_missing_floor_is_drawn_from_the_seed_and_reported(convert):
    sheet = "product,list_price,buyer_limit,owner\n" + "Desk,,900,me\nPin,0.03,0.02,me\n" * 5
    made = convert(sheet)
    assert all(task.zopa() for task in made.tasks)
    assert made.tasks == convert(sheet).tasks != convert(sheet, seed=1).tasks
    notes = " ".join(made.notes)
    assert "drawn at random for 10 products" in notes and "not used: owner" in notes


def test_awkward_text_survives_the_task_file(convert, tmp_path):
    names = ["no", "1984", "10:00", "null", "- a: #b", "12.50", "\x1b[31m", "椅子", "="]
    rows = "".join(f'{name},3,2,1,"two\n lines"\n' for name in names)
    made = convert(HEADER.replace("\n", ",description\n") + rows, out=tmp_path / "out.yaml")
    assert [task.product for task in made.tasks] == names
    assert load_suites(made.path, seed=0, limit=None)[0].tasks == tuple(made.tasks)


def test_the_sheet_itself_is_never_replaced(convert, tmp_path):
    with pytest.raises(InputError, match="is the file being read"):
        convert(CLEAN, out=tmp_path / "sheet.csv", force=True)


def test_the_example_becomes_a_valid_task_file(cli):
    example = ROOT / "examples" / "products.csv"
    assert "Wrote 6 marketplace tasks" in cli("tasks", "from-csv", example, "--out", "p.yaml").err
    assert "Without a ZOPA: 1 task (id 4)" in cli("tasks", "check", "p.yaml").out


def sheet_in(folder, product, encoding):
    path = folder / "sheet.csv"
    path.write_bytes(f"product;list_price;buyer_limit\n{product};20;10\n".encode(encoding))
    return path


@pytest.mark.parametrize(
    ("product", "encoding"),
    [
        ("Стол", "cp1251"),
        ("Чай", "cp1251"),
        ("Καρέκλα", "cp1253"),
        ("Krzesło", "cp1250"),
        ("办公桌", "gbk"),
        ("パソコン", "shift_jis"),
        ("Café", "mac_roman"),
    ],
)
def test_another_legacy_encoding_is_refused_and_not_garbled(tmp_path, product, encoding):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        tasks_from_csv(sheet_in(tmp_path, product, encoding))


@pytest.mark.parametrize(
    "product",
    ["Größe XL", "Pääöljy", "Œufs à l’unité", "¿Añejo? 5 m³/h", "AÇÃO ½”", "Škoda® 2×4", "Þýðing"],
)
def test_western_text_in_windows_1252_is_read(tmp_path, product):
    assert tasks_from_csv(sheet_in(tmp_path, product, "cp1252")).tasks[0].product == product


def test_a_guessed_encoding_is_shown_by_a_word(tmp_path):
    assert "'Èaj' is garbled" in tasks_from_csv(sheet_in(tmp_path, "Čaj", "cp1250")).notes[0]
    assert "garbled" not in str(tasks_from_csv(sheet_in(tmp_path, "Čaj", "utf-16")).notes)
