#include "core/formats/import/source.h"

#include "core/base/encoding.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace clockmaker::importing {
namespace {

/// What to do instead, if the bytes are those of a document that cannot be read as text.
QString adviceForDocument(const QByteArray& bytes)
{
    const bool isZip = bytes.startsWith("PK\x03\x04");
    const bool isCompound = bytes.startsWith("\xD0\xCF\x11\xE0");
    const QByteArray wordStream("W\0o\0r\0d\0D\0o\0c", 13);
    if (bytes.startsWith("%PDF-") || bytes.startsWith("{\\rtf") ||
        (isCompound && bytes.contains(wordStream)) ||
        (isZip && (bytes.contains("word/document") || bytes.contains("opendocument.text"))))
        return Tr::tr(
            "This is a PDF or a word processor's document. Open it, copy the text and paste it into "
            "Clockmaker, or save it as plain text.");
    if (isZip || isCompound || bytes.left(4096).contains("<Workbook"))
        return Tr::tr("This looks like a spreadsheet's workbook. Open it, copy the cells and paste them into "
                      "Clockmaker, or save the sheet as CSV.");
    return {};
}

bool isBinary(QStringView text)
{
    const QStringView sample = text.left(4096);
    const auto controls = std::ranges::count_if(
        sample, [](QChar character) { return character.unicode() < u' ' && !character.isSpace(); });
    return controls * 20 > sample.size();
}

} // namespace

QString withPlainLineEnds(QString text)
{
    text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    for (const char16_t lineEnd : {u'\r', u'\v', u'\x85', u'\u2028', u'\u2029'})
        text.replace(lineEnd, u'\n');
    return text;
}

Result<Source> sourceFromBytes(const QString& name, const QByteArray& bytes)
{
    if (const QString advice = adviceForDocument(bytes); !advice.isEmpty())
        return Error{advice, name};
    const DetectedEncoding encoding = detectEncoding(bytes);
    const QString likeliest = encoding.name.isEmpty() ? QStringLiteral("UTF-8") : encoding.name;
    const QString text = withPlainLineEnds(decodeText(bytes, likeliest));
    if (isBinary(text))
        return Error{Tr::tr("This is not a text file. Copy its words and paste them into Clockmaker."), name};
    if (encoding.isCertain || bytes.isEmpty())
        return Source{name, text};
    return Source{.name = name, .text = text, .guessedEncoding = likeliest, .bytes = bytes};
}

bool isDesignText(const QString& text)
{
    static const QRegularExpression heading(R"(^clockmaker *: *\d)", QRegularExpression::MultilineOption);
    return text.contains(heading);
}

} // namespace clockmaker::importing
