# The words of purchase sheets. Case, accents and punctuation do not count.

# Everyday headings of each column. A heading of an earlier line wins over one of a later line.
headings:
  product:
  - product name, item name, article name, part name, product title, produktname, artikelname,
    artikelbezeichnung, nom du produit, nombre del producto, 商品名, 品名, 产品名称
  - products, item, items, article, goods, produkt, artikel, produit, producto, articulo, prodotto,
    articolo, produto, artigo, vara, vare, towar, товар, 商品, 产品
  - name, part, component, equipment, material, service, title, what, purchase, bezeichnung,
    designation, libelle, nom, nombre, nome, naam, nazwa, наименование, название
  - model, description, item description, product description, beschreibung, descripcion,
    descrizione, descricao, omschrijving
  list_price:
  - list, listed price, asking price, asking, ask, sticker price, catalogue price, catalog price,
    retail price, retail, rrp, msrp, listenpreis, uvp, prix catalogue, prix public, prix de liste,
    precio de lista, pvp, prezzo di listino, preco de tabela, preco de lista, catalogusprijs,
    adviesprijs, listpris, 定価, 标价
  - unit price, unit cost, item price, item cost, quoted price, quote, vendor price, supplier price,
    seller price, selling price, current price, einzelpreis, stuckpreis, prix unitaire,
    precio unitario, prezzo unitario, preco unitario, stukprijs, 単価, 单价
  - price, cost, rate, preis, prix, precio, prezzo, preco, prijs, pris, cena, цена, 価格, 价格
  buyer_limit:
  - max price, maximum price, price max, max unit price, max cost, maximum cost, price limit,
    limit price, price cap, price ceiling, ceiling price, buyers limit, buyer max, buyer maximum,
    our limit, my limit, our max, my max, max budget, maximum budget, budget limit, budget cap,
    spending limit, max spend, max bid, max offer, max to pay, willing to pay, willingness to pay,
    walk away price, walk away, not to exceed, reservation price, hochstpreis, maximalpreis,
    max preis, preislimit, preisgrenze, prix max, prix maximum, prix maximal, prix plafond,
    precio maximo, precio max, prezzo massimo, preco maximo, maximumprijs, max prijs, maxpris,
    cena maksymalna, максимальная цена, 上限価格, 最高价
  - limit, max, maximum, ceiling, cap, budget, our budget, my budget, unit budget, budget price,
    approved budget, obergrenze, plafond, limite, presupuesto, orcamento, budzet, бюджет, лимит,
    上限, 予算, 预算
  seller_floor:
  - floor, floor price, price floor, sellers floor, seller min, seller minimum, min price,
    minimum price, lowest price, reserve price, mindestpreis, prix minimum, prix plancher,
    precio minimo, prezzo minimo, preco minimo, minimumprijs
  # Both sides read a description, so notes and comments are never taken for one.
  description:
  - item description, product description, desc, beschreibung, descripcion, descrizione, descricao,
    omschrijving, opis, описание
  - details, specification, specifications, specs
  currency:
  - currency code, ccy, curr, wahrung, devise, monnaie, moneda, divisa, moeda, valuta, waluta,
    валюта, 通貨, 货币

# These qualify a price or a total without changing what it is.
qualifiers: in, en, of, x, excl, incl, ex, inc, exkl, inkl, zzgl, excluding, including, before, after,
  with, without, plus, vat, tax, taxes, gst, mwst, ust, tva, iva, btw, moms, ht, ttc, net, gross,
  netto, brutto, each, ea, approx, ca, est, estimated, us
# These stand beside an amount without changing it.
price_labels: rrp, msrp, srp, uvp, pvp, list, max, maximum, min, only, about

# A row with one of these anywhere in its name is a total.
subtotals: subtotal, subtotals, sub total, grand total, running total, carried forward,
  brought forward, zwischensumme, gesamtsumme, endsumme, gesamtbetrag, ubertrag, sous total,
  total general, subtotale, totale parziale, subtotaal, delsumma, итого, 小計, 小计, 合計, 合计,
  总计, 総計, 합계, 소계
# These may also be part of a product's name.
totals: total, totals, totale, totaal, totalt, totaux, totales, sum, summe, summa, suma, soma, somme,
  gesamt, insgesamt, overall, altogether, combined, balance, razem, celkem, yhteensa, i alt, toplam,
  osszesen, всего, σύνολο
# A name that has only these beside such a word is no product's.
beside_totals: all, item, items, product, products, line, lines, cost, costs, price, prices, amount,
  value, budget, spend, order, due, payable, to, pay, for, the, page, section, project, final, and
# A row of this name that follows a total adds to it or takes from it.
charges: vat, tax, sales tax, gst, mwst, tva, iva, btw, shipping, delivery, freight, postage, versand,
  discount, rabatt, remise, contingency
pages: page, seite, pagina, sida, strona

# What a heading's word multiplies its prices by.
scales:
  "0.01": cent, cents, ct, cts, c, ¢, centimes, centimos, centavos, centesimi, eurocent, eurocents,
    pence, pennies, p, gbx, rappen, ore, paise, groszy, kopecks, коп, minor
  "100": hundred, hundreds
  "1000": k, thousand, thousands, thous, thou, ths, thsd, thsds, 천, tsd, tausend, tausende, milliers, miles,
    migliaia, milhares, duizenden, tusental, tys, tis, тыс, тысячах, 千, tisic, tisice, tusind,
    tusen, tuhat, tuhatta, mille, millier, mila, ezer, ribu, duizend, tysiac, tysiace, tysiecy, mii,
    mie, tysiaca, nghin, тысяч, тысяча, тысячи, тисяч, тисяча, тисячі, χιλιάδα, χιλιάδες
  "10000": 万, 萬, 만
  "100000": lakh, lakhs, lac, lacs
  "1000000": million, millions, mn, mm, mln, mio, mill, millionen, млн, 百万, milion, milionu, miliony,
    milionow, milione, milioni, milioane, millioner, millon, millones, millio, miljoen, miljon, miljoner,
    miljoona, miljoonaa, milhao, milhoes, milyon, juta, trieu, миллион, миллионов, мільйон, мільйонів,
    miliona, миллиона, мільйона, мільйони, εκατομμύριο, εκατομμύρια
  "10000000": crore, crores, cr
  "100000000": 億, 亿
  "1000000000": billion, billions, bn, mrd, mld, млрд, milliard, milliards, milliarde, milliarden,
    milliarder, miliar, miliard, miliardi, miliardy, miljard, miljarder, miljardia, bilhao, bilhoes,
    milyar, миллиард, миллиардов, мільярд, мільярдів, miliarda, miliarde, miliardo, miliardow, miljardi,
    миллиарда, мільярда, мільярди, δισεκατομμύριο, δισεκατομμύρια
# Each of these means more than one scale.
unclear_scales: m, mil, b, t, grand, scaled, tens, tenths, hundredths, thousandths, mills, bin, ty
