#include "core/render/print/output/pdf_patches.h"

#include "core/render/diagram/text_measurer.h"

#include <QMap>
#include <QRawFont>

namespace clockmaker::print {
namespace {

QByteArray codeOf(char16_t letter)
{
    return '<' + QByteArray::number(letter, 16).toUpper().rightJustified(4, '0') + '>';
}

/// From the code that Qt gives a glyph to that of the letter that is meant.
QHash<QByteArray, QByteArray> misnamedLetters(const Booklet& booklet)
{
    std::vector<bool> used(0x10000);
    int highest = 0;
    for (const Page& page : booklet.pages) {
        for (const Mark& mark : page.marks) {
            const auto* words = std::get_if<Words>(&mark);
            for (const QChar letter : words ? QStringView(words->text) : QStringView()) {
                used[letter.unicode()] = true;
                highest = letter.isSurrogate() ? highest : std::max<int>(highest, letter.unicode());
            }
        }
    }
    const QRawFont font = QRawFont::fromFont(diagramFont(TextRole::Secondary));
    QHash<quint32, char16_t> firstWith;
    QHash<QByteArray, QByteArray> mended{{codeOf(u'\t'), codeOf(u' ')}};
    for (int code = ' '; code <= highest; ++code) {
        const auto letter = static_cast<char16_t>(code);
        const quint32 glyph = font.glyphIndexesForString(QString(QChar(letter))).value(0);
        const char16_t first = firstWith.value(glyph, letter);
        firstWith.insert(glyph, first);
        if (glyph != 0 && used[letter] && !used[first] && !mended.contains(codeOf(first)))
            mended.insert(codeOf(first), codeOf(letter));
    }
    return mended;
}

struct PdfPage {
    qsizetype object = 0;
    qsizetype annotations = 0; ///< The object that holds their list.
};

/// The whole number that follows `key`, searching from `from`. Zero if there is none.
qsizetype numberAfter(const QByteArray& pdf, const QByteArray& key, qsizetype from)
{
    const qsizetype found = from < 0 ? -1 : pdf.indexOf(key, from);
    return found < 0 ? 0 : pdf.mid(found + key.size(), 24).simplified().split(' ').first().toLongLong();
}

QList<PdfPage> pagesIn(const QByteArray& pdf)
{
    const QByteArray opening = " 0 obj\n<<\n/Type /Page\n";
    QList<PdfPage> pages;
    for (qsizetype at = pdf.indexOf(opening); at > 0; at = pdf.indexOf(opening, at + 1))
        pages.append({numberAfter(pdf, "\n", pdf.lastIndexOf('\n', at)), numberAfter(pdf, "/Annots", at)});
    return pages;
}

QByteArray reference(qsizetype object)
{
    return QByteArray::number(object) + " 0 R ";
}

} // namespace

QByteArray withTrueLetters(QByteArray pdf, const Booklet& booklet)
{
    const QHash<QByteArray, QByteArray> mended = misnamedLetters(booklet);
    constexpr qsizetype codeLength = 6;
    for (qsizetype table = pdf.indexOf(" beginbfrange\n"); table >= 0;
         table = pdf.indexOf(" beginbfrange\n", table + 1)) {
        bool inList = false;
        for (qsizetype at = table, end = pdf.indexOf("endbfrange", table); at < end; ++at) {
            inList = pdf.at(at) == '[' || (inList && pdf.at(at) != ']');
            if (const QByteArray code = pdf.mid(at, codeLength); inList && mended.contains(code))
                pdf.replace(at, codeLength, mended.value(code));
        }
    }
    return pdf;
}

std::optional<QByteArray> withLinks(QByteArray pdf, const Booklet& booklet)
{
    const QList<PdfPage> pages = pagesIn(pdf);
    const qsizetype trailer = pdf.lastIndexOf("trailer");
    const qsizetype lastTable = numberAfter(pdf, "startxref", trailer);
    const qsizetype root = numberAfter(pdf, "/Root", trailer);
    const qsizetype info = numberAfter(pdf, "/Info", trailer);
    qsizetype nextObject = numberAfter(pdf, "/Size", trailer);
    if (pages.size() != std::ssize(booklet.pages) || lastTable == 0 || root == 0 || info == 0 ||
        nextObject == 0 || std::ranges::count(pages, 0, &PdfPage::annotations) > 0)
        return {};

    QMap<qsizetype, qsizetype> offsets;
    const auto addObject = [&](qsizetype object, const QByteArray& body) {
        offsets.insert(object, pdf.size());
        pdf += QByteArray::number(object) + " 0 obj\n" + body + "\nendobj\n";
    };
    const auto place = [&booklet](QPointF point) -> QByteArray {
        return QByteArray::number(point.x() * booklet.scale, 'f', 2) + ' ' +
               QByteArray::number(booklet.size().height() - (point.y() * booklet.scale), 'f', 2) + ' ';
    };
    for (qsizetype page = 0; page < pages.size(); ++page) {
        QByteArray list;
        for (const Mark& mark : booklet.pages[page].marks) {
            const auto* link = std::get_if<Link>(&mark);
            if (!link || !booklet.destinations.contains(link->anchor))
                continue;
            const Destination to = booklet.destinations.value(link->anchor);
            list += reference(nextObject);
            addObject(nextObject++, "<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [" +
                                        place(link->area.bottomLeft()) + place(link->area.topRight()) +
                                        "] /Dest [" + reference(pages[to.page].object) + "/XYZ " +
                                        place(to.at) + "null] >>");
        }
        addObject(pages[page].annotations, '[' + list + ']');
    }

    const qsizetype table = pdf.size();
    pdf += "xref\n0 1\n0000000000 65535 f \n";
    for (const auto& [object, offset] : offsets.asKeyValueRange())
        pdf += QByteArray::number(object) + " 1\n" + QByteArray::number(offset).rightJustified(10, '0') +
               " 00000 n \n";
    pdf += "trailer\n<< /Size " + QByteArray::number(nextObject) + " /Root " + reference(root) + "/Info " +
           reference(info) + "/Prev " + QByteArray::number(lastTable) + " >>\nstartxref\n" +
           QByteArray::number(table) + "\n%%EOF\n";
    return pdf;
}

} // namespace clockmaker::print
