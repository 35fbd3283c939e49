#include "tests/fuzz/every_parser.h"

#include "core/compile/compiler.h"
#include "core/expression/parser.h"
#include "core/expression/text_template.h"
#include "core/formats/export/export.h"
#include "core/formats/import/import.h"
#include "core/formats/text_form/text_form.h"

namespace clockmaker::testing {
namespace {

QString brokenByDesign(const Design& design, qsizetype turn)
{
    compile(design);
    const QList<exporting::FormatInfo> formats = exporting::allFormats();
    exporting::exportDesign(design, formats[turn % formats.size()].format);
    const QByteArray saved = writeDesign(design);
    const Result<Design> loaded = readDesign(saved);
    if (!loaded)
        return "A saved design does not load: " + loaded.error().toString();
    return writeDesign(*loaded) == saved ? "" : "A saved design loads as another.";
}

QString brokenByTextForm(const QByteArray& bytes)
{
    const Result<Design> design = readDesign(bytes);
    if (!design)
        return design.error().message.isEmpty() ? "The text form is refused without a reason." : "";
    return brokenByDesign(*design, bytes.size());
}

QString brokenByImport(const QByteArray& bytes)
{
    const Result<importing::Source> source = importing::sourceFromBytes("source", bytes);
    const Result<importing::Import> import = source ? importing::importSources({*source}) : source.error();
    if (!import)
        return import.error().message.isEmpty() ? "An import is refused without a reason." : "";
    importing::ImportOptions corrected;
    for (const importing::Remark& remark : import->remarks) {
        if (remark.line < 0 || remark.line > source->text.count(u'\n') + 1)
            return "A remark is about a line that the source lacks: " + remark.message;
        if (!remark.interpretations.isEmpty())
            corrected.corrections[remark.key] =
                remark.interpretations[bytes.size() % remark.interpretations.size()].value;
    }
    if (!corrected.corrections.isEmpty())
        static_cast<void>(importing::importSources({*source}, corrected));
    return brokenByDesign(import->design, bytes.size());
}

QString brokenByLine(const QString& line)
{
    static_cast<void>(parseExpression(line));
    for (const TextPiece& piece : splitText(Text{line})) {
        if (piece.kind == TextPiece::Kind::Value)
            static_cast<void>(parseExpression(line, piece.span));
    }
    QString shown;
    for (const TextPiece& piece : splitText(literalText(line)))
        shown += piece.text;
    return shown == line ? "" : "A literal text shows other words.";
}

} // namespace

QString promiseBrokenBy(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const QString broken = importing::isDesignText(text) ? brokenByTextForm(bytes) : brokenByImport(bytes);
    return broken + brokenByLine(text.section(u'\n', 0, 0));
}

} // namespace clockmaker::testing
