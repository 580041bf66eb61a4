import io
import re
import zipfile

import openpyxl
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
        (b"PK\x03\x04", "cut short or damaged"),
        (b"\xd0\xcf\x11\xe0", "Save the sheet as CSV"),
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


def test_excel_for_macs_own_csv_is_read(convert):
    assert convert(CLEAN.replace("\n", "\r").encode("mac_roman")).tasks == convert(CLEAN).tasks


@pytest.mark.parametrize("product", ["€48 voucher", "£5", "Чай", "办公桌", "책상"])
def test_a_little_utf_8_is_not_taken_for_another_encoding(tmp_path, product):
    made = tasks_from_csv(sheet_in(tmp_path, product, "utf-8"))
    assert made.tasks[0].product == product and "garbled" not in str(made.notes)


@pytest.mark.parametrize(
    "product",
    [
        "Table à dessin",
        "Größe XL",
        "Se diseñó aquí",
        "Table “Café”",
        "Thé ou café…",
        "Bureau «été»",
        "Stuhl „Fuß“",
        "Pääöljy",
        "Œufs à l’unité",
        "¿Añejo? 5 m³/h",
        "AÇÃO ½”",
        "Škoda® 2×4",
        "Þýðing",
        "“MAÇÃ”",
        "Größe Ä–Z",
    ],
)
def test_western_text_in_windows_1252_is_read(tmp_path, product):
    assert tasks_from_csv(sheet_in(tmp_path, product, "cp1252")).tasks[0].product == product


@pytest.mark.parametrize(
    ("product", "encoding"),
    [
        ("Чай", "cp1251"),
        ("Принтер HP", "cp1251"),
        ("Καρέκλα", "cp1253"),
        ("Krzesło", "cp1250"),
        ("办公桌", "gbk"),
        ("사무용 책상", "cp949"),
        ("パソコン", "shift_jis"),
        ("Café", "mac_roman"),
    ],
)
def test_another_encoding_is_refused_by_its_line_and_not_garbled(tmp_path, product, encoding):
    with pytest.raises(InputError, match=r"line 2: .* Save it as UTF-8"):
        tasks_from_csv(sheet_in(tmp_path, product, encoding))


def test_a_guessed_encoding_is_shown_by_a_word(tmp_path):
    assert "'Èaj' is garbled" in tasks_from_csv(sheet_in(tmp_path, "Čaj", "cp1250")).notes[0]
    assert "garbled" not in str(tasks_from_csv(sheet_in(tmp_path, "Čaj", "utf-16")).notes)


THREE = "product,list_price,buyer_limit\n"


def rows(made):
    return [(task.product, task.list_price, task.buyer_limit) for task in made.tasks]


@pytest.mark.parametrize(
    ("unit", "currency", "limit"),
    [
        ("(EUR excl. VAT)", "EUR", 48),
        ("in € incl. 19% VAT", "EUR", 48),
        ("[net] chf", "CHF", 48),
        ("GBP (2027)", "GBP", 48),
        ("(Canadian dollars)", "CAD", 48),
        ("(C$ per unit)", "CAD", 48),
        ("(€/m)", "EUR", 48),
        ("(per pound)", "USD", 48),
        ("(ALL IN)", "USD", 48),
        ("(VAT)", "USD", 48),
        ("(c/w P&P)", "USD", 48),
        ("(p)", "GBP", 0.48),
        ("(천원)", "KRW", 48_000),
        ("(TRY)", "TRY", 48),
        ("($000)", "USD", 48_000),
        ("(£'000s)", "GBP", 48_000),
        ("(in 1.000 EUR)", "EUR", 48_000),
        ("x1000", "USD", 48_000),
        ("in thousands", "USD", 48_000),
        ("k€", "EUR", 48_000),
        ("(kEUR)", "EUR", 48_000),
        ("(TEUR)", "EUR", 48_000),
        ("($K)", "USD", 48_000),
        ("(USDk)", "USD", 48_000),
        ("(×10³)", "USD", 48_000),
        ("(€ x 10^6)", "EUR", 48_000_000),
        ("(1E+03)", "USD", 48_000),
        ("(tkr)", "SEK", 48_000),
        ("(tuhatta)", "USD", 48_000),
        ("(тысяча EUR)", "EUR", 48_000),
        ("(万元)", "CNY", 480_000),
        ("(₹ lakh)", "INR", 4_800_000),
        ("($M)", "USD", 48_000_000),
        ("(Mio. €)", "EUR", 48_000_000),
        ("(cents)", "USD", 0.48),
        ("(pence)", "GBP", 0.48),
    ],
)
def test_a_heading_gives_the_currency_and_the_scale(convert, unit, currency, limit):
    (task,) = convert(f"Product,List price {unit},Buyer limit {unit}\nVan,64,48\n").tasks
    assert (task.currency, float(task.buyer_limit)) == (currency, limit)


@pytest.mark.parametrize(
    "content",
    [
        f"Prices in thousands of euros\n{THREE}Van,64,48\n",
        f"(€000)\n{THREE}Van,64,48\n",
        f"{THREE},€000,€000\nVan,64,48\n",
        f"{THREE}Van,64,48\n* All amounts are in TEUR.\n",
    ],
)
def test_a_unit_beside_the_header_counts_too(convert, content):
    (task,) = convert(content).tasks
    assert (task.currency, task.buyer_limit) == ("EUR", 48_000)


@pytest.mark.parametrize(
    "price",
    ["RRP 1640", "1640 MAX", "$1640 each", "1\xa0640", "1\u202f640.00\xa0$", "1\u2009640", "'1640"],
)
def test_words_and_spaces_in_a_price_change_nothing(convert, price):
    (task,) = convert(f"{THREE}Desk,{price},1480\n").tasks
    assert (task.currency, task.list_price) == ("USD", 1640)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (THREE + "Desk,64 TSD,48 TSD\n", "row 2, column list_price: .*'TSD' is no currency"),
        (THREE + "Lamp,9,8\nDesk,64k,48k\n", "row 3, column list_price"),
        (THREE[:-1] + ",currency\nDesk,64,48,TBD\n", "row 2, column currency: 'TBD' is not"),
        ("product,list_price (M),buyer_limit\nVan,6,4\n", "list_price: 'm' may be a scale"),
        ("product,list_price (x12),buyer_limit\nVan,6,4\n", "list_price: 'x12' may be a scale"),
        ("product,list_price (1/100 €),buyer_limit\nVan,6,4\n", "'1/100' may be a scale"),
        ("product,list_price (×10^-3),buyer_limit\nVan,6,4\n", "'10\\^' may be a scale"),
        ("product,list_price (10k),buyer_limit\nVan,6,4\n", "'10' may be a scale"),
        ("Item,Price,Cost,Budget\nVan,6,5,4\n", "list_price is given twice.*--column"),
        ("Part,Qty,Unit price\nVan,1,6\n", "buyer_limit is missing.*--column buyer_limit="),
        (THREE + "Van,6,4\nproduct,buyer_limit,list_price\nCar,4,6\n", "row 3: is a second"),
    ],
)
def test_what_could_be_misread_is_refused(convert, content, message):
    with pytest.raises(InputError, match=message):
        convert(content)


@pytest.mark.parametrize(
    ("more", "row"),
    [
        (",description", "Desk,1499,1,150,"),
        (",description", "Desk,1,499,1150,"),
        (",description", "Desk,640,50,480,"),
        (",description", "Desk,640,480,50,"),
        (",seller_floor", "Desk,1499,1,150,"),
        (",seller_floor", "Cable 1,5,640,480,"),
        (",seller_floor,description", "Desk,1,499,1,150,,"),
        (",description,owner", "Desk,640,480,Oak, oiled,"),
        (",owner", "Desk,1499,1,150,me"),
        (",description", "Desk, oak,640,480,"),
        ("", "Desk, oak, oiled,640,480"),
        ("", "Desk,640,480,"),
        (",notes", "Letter trays, 40,32,25,"),
    ],
)
def test_a_row_with_a_cell_too_many_is_refused_by_its_number(convert, more, row):
    with pytest.raises(InputError, match="row 3: has more cells than the header"):
        convert(f"{THREE[:-1]}{more}\nLamp,90,70\n{row}\n")


@pytest.mark.parametrize(
    ("more", "others", "row", "number"),
    [
        (",seller_floor", "", "Desk,1499,1,150", "1,150"),
        (",seller_floor", "Lamp,90,70,50\n", "Desk,1,499,1150", "1,499"),
        (",seller_floor", "Lamp,90,70\n", "Desk,$1499.00,$1,150.50", "$1,150.50"),
        (",seller_floor", "Lamp,90,70\n", "Desk,640,50,480", "640,50"),
        (",description", "", "Desk,,1,150", "1,150"),
        (",description", "", "Desk,640,480,50", "480,50"),
        (",owner", "Lamp,90,70,me\n", "Desk,1499,1,150", "1,150"),
        (",seller_floor,description", "", "Desk,1,499,1,150", "1,499"),
        (",seller_floor,owner", "", "Van,64,000,48,000", "64,000"),
        (",seller_floor,owner,notes", "", "House,450,500,420,500", "450,500"),
    ],
)
def test_a_number_split_by_its_comma_is_refused_in_a_short_row(convert, more, others, row, number):
    with pytest.raises(InputError, match=f"row 2: {re.escape(number)} may be one number or two"):
        convert(f"{THREE[:-1]}{more}\n{row}\n{others}")


@pytest.mark.parametrize(
    ("content", "prices"),
    [
        (HEADER + "Desk,400,300,200\nLamp,90,70\n", (400, 300)),
        (HEADER + "Desk,40,30,20\nLamp,90,70\n", (40, 30)),
        (HEADER + "Licence,500,400,20\n", (500, 400)),
        (HEADER + "iPhone 15,900,800,700\nLamp,90,70\n", (900, 800)),
        (HEADER + "Desk,1499,1.00,150\n", (1499, 1)),
        (HEADER + 'Desk,1499.00,"1,150"\n', (1499, 1150)),
        (HEADER[:-1] + ",qty\nDesk,640,480,300,100\n", (640, 480)),
        ("product,qty,list_price,buyer_limit\nDesk,2,640,480\n", (640, 480)),
    ],
)
def test_prices_side_by_side_are_not_taken_for_one(convert, content, prices):
    assert rows(convert(content))[0][1:] == prices


def test_a_note_in_a_column_with_no_heading_is_passed_over(convert):
    made = convert(f"{THREE[:-1]},\nLamp,90,70,\nDesk,640,480,Ask Sam\n,,,,,\n")
    assert rows(made) == [("Lamp", 90, 70), ("Desk", 640, 480)]


@pytest.mark.parametrize(
    "row",
    [
        "Subtotal furniture,1,1",
        "Total (3 items),#REF!,",
        "TOTAL excl. VAT,999,700",
        "Total for the office,999,700",
        "Furniture total,940,715",
        "Summe Möbel,940,715",
        "合計,940,715",
        ",940,715",
        "LIGHTING,,",
        "-----,-----,-----",
        "Page 1 of 2",
        "Printed,01.03.2027,Page 1",
        '"* Prices leave out delivery, fitting, tax, and duty."',
        "Sample,0.00,0.00",
        "Washer,0.004,0.003",
        "Crate,1.299,900.00",
    ],
)
def test_a_row_that_is_no_product_is_left_out_with_a_note(convert, row):
    made = convert(f"{THREE}Desk,640,480\nTotal Comfort chair,210,165\nLamp,90,70\n{row}\n")
    assert [task.product for task in made.tasks] == ["Desk", "Total Comfort chair", "Lamp"]
    assert any(note.startswith("Left out") and "row 5" in note for note in made.notes)


def test_prices_that_add_up_by_chance_are_products(convert):
    assert len(convert(THREE + "A,10,8\nB,20,16\nC,30,24\nD,60,48\nSum 41 CD,9,7\n").tasks) == 5


def test_a_sum_that_no_word_calls_a_total_is_kept_with_a_note(convert):
    made = convert(THREE + "Desk,640,480\nShelf,500,480\nEverything,1140,960\n")
    assert "Kept as a product, though it could be a total: row 4 ('Everything')." in made.notes


def test_the_rows_that_excels_subtotal_command_adds_are_left_out(convert):
    body = (
        "Desk,640,480\nChair,210,165\nFurniture Total,1490,1125\nLamp,90,70\nTotal Lights,90,70\n"
    )
    made = convert(f"{THREE}{body}Grand Total,940,715\nVAT 20%,188,143\n")
    assert [task.product for task in made.tasks] == ["Desk", "Chair", "Lamp"]


def test_part_of_a_cent_is_rounded_with_a_note(convert):
    made = convert(THREE + "Label,0.125,0.0999\n")
    assert [tuple(map(str, row)) for row in rows(made)] == [("Label", "0.13", "0.10")]
    assert "Rounded to whole cents: row 2 ('Label')." in made.notes


@pytest.mark.parametrize(
    "header",
    [
        "Qty,Item,Unit price,Max. price",
        "Item,Description,Cost/item,Budget",
        "Pos.,Artikel,Listenpreis netto,Höchstpreis",
        "N°,Désignation,Prix unitaire HT,Prix max",
        "Name,Product name,Price,Price (max)",
    ],
)
def test_everyday_headings_are_read_and_reported(convert, header):
    made = convert(f"Budget\n{header}\n1,Desk,640,480\n")
    assert rows(made) == [("Desk", 640, 480)]
    assert f"{header.rpartition(',')[2]!r} for buyer_limit" in made.notes[0]


def test_a_sheet_with_our_own_headings_gains_no_guessed_column(convert):
    made = convert(THREE[:-1] + ",Min price,Details\nDesk,640,480,5,Secret\n")
    assert made.tasks == convert(THREE + "Desk,640,480\n").tasks


def test_columns_can_be_named(convert, cli, tmp_path):
    content = "Thing,Tag,Price,Signed off (€)\nDesk,640,1,480\n"
    named = {"product": "thing", "list_price": "Tag", "buyer_limit": "Signed off"}
    made = convert(content, columns=named)
    assert (rows(made), made.tasks[0].currency) == ([("Desk", 640, 480)], "EUR")
    flags = [part for pair in named.items() for part in ("--column", "=".join(pair))]
    assert cli("tasks", "from-csv", tmp_path / "sheet.csv", *flags).out == made.text
    one_price = convert(content, columns=["product=Thing", "buyer_limit=Price"])
    assert rows(one_price) == [("Desk", None, 1)]
    for faulty, message in [("product=Nope", "no column has"), ("prodct=Thing", "Did you mean")]:
        with pytest.raises(InputError, match=message):
            convert(content, columns=faulty)


def workbook(limit=480, **replaced):
    book = openpyxl.Workbook()
    book.active.append(["Product", "What we buy this year"])
    sheet = book.create_sheet("Purchases")
    for row in (["Our list"], [], THREE.split(","), ["Desk", 640.125, limit], ["Total", "=B4"]):
        sheet.append(row)
    sheet["B4"].number_format = "#,##0.00\\ [$€-407]"
    older = book.create_sheet("Last year")
    for row in (THREE.split(","), ["Lamp", 90, 70]):
        older.append(row)
    saved, changed = io.BytesIO(), io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name).decode()
            if name.endswith("sheet2.xml") and replaced:
                content = re.sub(replaced["pattern"], replaced["by"], content, count=1)
            new.writestr(name, content)
    return changed.getvalue()


def test_a_workbook_gives_the_tasks_of_its_sheet(convert):
    as_csv = convert(THREE + "Desk,€640.13,480\n").tasks
    calculated = workbook("=400+80", pattern="<v ?/>|<v></v>", by="<v>480</v>")
    assert convert(workbook()).tasks == convert(calculated).tasks == as_csv
    formatted_far_down = workbook(pattern="(?=</sheetData>)", by='<row r="200000" ht="9"/>')
    assert convert(formatted_far_down).tasks == as_csv
    assert "'Purchases' was read" in convert(calculated).notes[0]
    assert rows(convert(calculated, sheet="last year")) == [("Lamp", 90, 70)]


def test_a_faulty_workbook_is_refused(convert):
    for content, message in [
        (workbook("=400+80"), "'Purchases', row 4, column buyer_limit: is a formula with no"),
        (workbook(pattern="</sheetData>", by="<"), "damaged"),
        (workbook()[:-200], "cut short"),
        (workbook(pattern="$", by=" " * 2**25), "limit of 32 MB"),
    ]:
        with pytest.raises(InputError, match=message):
            convert(content)


def test_a_task_file_tells_real_currencies_from_words(tmp_path):
    def read(fields):
        path = tmp_path / "tasks.yaml"
        task = f"{{product: Desk, buyer_limit: 480, seller_floor: 300, {fields}}}"
        path.write_text(f"game: marketplace\ntasks: [{task}]", encoding="utf-8")
        return load_suites(path, seed=0, limit=None)[0].tasks[0]

    assert read("list_price: 1\xa0640\u2060\u202f€").list_price == 1640
    assert read("currency: BTC").currency == "BTC", "a stored task keeps its code"
    with pytest.raises(InputError, match="list_price: 'RRP' is not a three-letter currency code"):
        read("list_price: RRP 640")


def test_utf_8_with_one_stray_byte_is_refused_and_not_garbled(tmp_path):
    path = sheet_in(tmp_path, "Bośnia", "utf-8")
    path.write_bytes(path.read_bytes() + b"Caf\xe9;3;2\n")
    with pytest.raises(InputError, match="line 3"):
        tasks_from_csv(path)
