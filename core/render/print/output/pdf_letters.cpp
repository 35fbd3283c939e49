#include "core/render/print/output/pdf_letters.h"

#include "core/render/diagram/lettering.h"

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

} // namespace clockmaker::print
