#include "core/formats/import/import.h"

#include "core/base/encoding.h"
#include "core/base/tr.h"
#include "core/formats/import/draft.h"
#include "core/formats/import/foundry/roll_tables.h"
#include "core/formats/import/paragraphs/article.h"
#include "core/formats/import/tables/table_reader.h"
#include "core/formats/import/text/html_text.h"
#include "core/formats/import/twine/story.h"
#include "core/formats/text_form/text_form.h"

#include <QRegularExpression>

namespace clockmaker::importing {
namespace {

/// With one kind of space and line end, and without invisible characters.
QString cleanedSource(const QString& text)
{
    static const QRegularExpression terminalColour(R"(\x1b\[[\d;]{0,20}m)");
    const QString plain = withPlainLineEnds(text).remove(terminalColour);
    QString clean;
    clean.reserve(text.size());
    for (const QChar character : plain) {
        const char16_t code = character.unicode();
        const bool laysOut = code == u'\n' || code == u'\t' || code == u'\f';
        if (code >= u'０' && code <= u'９')
            clean += QString::number(character.digitValue());
        else if (character.isSpace() && !laysOut)
            clean += u' ';
        else if (laysOut || (character.category() != QChar::Other_Control && code != 0xAD && code != 0x200B &&
                             code != 0xFEFF && !character.isNonCharacter()))
            clean += character;
    }
    return clean.normalized(QString::NormalizationForm_C);
}

/// Chat programs and forums wrap a file in a code fence. The lines keep their numbers.
QString withoutFences(QString text)
{
    static const QRegularExpression fence(R"(^```\w{0,12} *+$)", QRegularExpression::MultilineOption);
    return !QStringView(text).trimmed().startsWith(u"```") && isTwee(text) ? text : text.remove(fence);
}

/// Removes a Markdown page's front matter, keeping its title. The lines keep their numbers.
QString withoutFrontMatter(const QString& text, Draft& draft)
{
    static const QRegularExpression matter(
        R"(\A---\n(?=\w++:)(?:(?:[\w-]++:(?: .*+)?|[ \t].*+|- .*+|)\n){1,60}?---$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression titleKey(R"(\ntitle: *+["']?(.+?)["']?\n)");
    const QString keys = matter.match(text).captured();
    if (keys.isEmpty())
        return text;
    draft.remark(Remark::Kind::Dropped, 1, Tr::tr("The keys at the head of the page were left out."));
    const QString title = titleKey.match(keys).captured(1);
    return QString(keys.count(u'\n'), u'\n') + (title.isEmpty() ? title : "# " + title) +
           text.mid(keys.size());
}

Result<Format> outcomeOf(Format format, const Failure& failure)
{
    return failure ? Result<Format>(*failure) : Result<Format>(format);
}

/// Numbered lines may be paragraphs or the rows of a table. Jumps between them make them paragraphs.
Result<Format> readProse(const QString& text, Draft& draft)
{
    if (hasTooManyNumbers(text))
        return draft.tooManySteps();
    const ArticleSurvey article = surveyArticle(text);
    if (article.heads.size() > maxSteps && article.isLinked)
        return draft.tooManySteps();
    const TableSurvey tables = article.isCertain ? TableSurvey() : surveyTables(text);
    const bool hasParagraphs = article.heads.size() > 1 || (!article.heads.isEmpty() && article.isLinked);
    if (!hasParagraphs && tables.grids.isEmpty())
        return draft.error(0,
                           Tr::tr("No numbered paragraphs, dice table, roster, Twine story or Foundry table "
                                  "was found. Paragraphs and the rows of a table begin with their numbers."));

    // Tables are often called "T1" and "T2", and cite one another.
    const bool labelsTables =
        !article.letteredLabels.isEmpty() && tables.isCertain && tables.grids.size() >= article.heads.size();
    bool asParagraphs =
        hasParagraphs && !labelsTables &&
        (article.isLinked || tables.grids.isEmpty() || (!tables.isCertain && tables.grids.first().isList));
    if (hasParagraphs && !tables.grids.isEmpty() &&
        (!tables.isCertain || !article.letteredLabels.isEmpty())) {
        asParagraphs = draft.either(
            {.topic = "format", .message = Tr::tr("The numbered lines could be paragraphs or a table.")},
            {keyOf(Format::Paragraphs), titleOf(Format::Paragraphs)},
            {keyOf(Format::Tables), titleOf(Format::Tables)}, asParagraphs);
    }
    return asParagraphs ? outcomeOf(Format::Paragraphs, readArticle(article, draft))
                        : outcomeOf(Format::Tables, readTables(tables, draft));
}

Source withEncodingConfirmed(Source source, Draft& draft)
{
    if (source.guessedEncoding.isEmpty())
        return source;

    QList<Interpretation> interpretations;
    for (const char* name : {"windows-1252", "windows-1250", "windows-1251", "macintosh", "UTF-8"})
        interpretations << Interpretation{name, name};
    const QString encoding =
        draft.guess({.topic = "encoding",
                     .message = Tr::tr("If accents or dashes look wrong, the file is in another encoding.")},
                    interpretations, source.guessedEncoding);
    source.text = withPlainLineEnds(decodeText(source.bytes, encoding));
    return source;
}

Result<Format> readAnyFormat(const Source& source, Draft& draft)
{
    if (source.design) {
        if (const Failure failure = draft.addDesign(*source.design))
            return *failure;
        return Format::Design;
    }
    if (source.text.size() > maxSourceBytes)
        return draft.error(0,
                           Tr::tr("The text is larger than the limit of %1 MB.").arg(maxSourceBytes >> 20));
    const QString text = withoutFences(cleanedSource(source.text));
    if (text.trimmed().isEmpty())
        return draft.error(0, Tr::tr("There is no text to import."));
    if (text.count(u'\n') > maxSourceLines)
        return draft.error(0, Tr::tr("The text has more than the limit of %L1 lines.").arg(maxSourceLines));

    if (isDesignText(text)) {
        const Result<Design> design = readDesign(source.text.toUtf8(), source.name);
        if (!design)
            return design.error();
        if (const Failure failure = draft.addDesign(*design))
            return *failure;
        return Format::Design;
    }
    if (isJson(text))
        return outcomeOf(Format::Foundry, readRollTables(text, draft));
    if (isTwinePage(text))
        return outcomeOf(Format::Twine, readTwinePage(text, draft));
    if (isTwee(text))
        return outcomeOf(Format::Twine, readTwee(text, draft));
    if (!holdsHtml(text))
        return readProse(withoutFrontMatter(text, draft), draft);

    const Result<FlatText> flat = flattenHtml(text);
    if (!flat)
        return draft.error(0, flat.error().message);
    draft.setOrigins(flat->origins);
    if (flat->pictures > 0)
        draft.remark(Remark::Kind::Dropped, 0, Tr::tr("Pictures left out: %1.").arg(flat->pictures));
    return readProse(cleanedSource(flat->lines.join(u'\n')), draft);
}

} // namespace

QString keyOf(Format format)
{
    static const QStringList keys{"paragraphs", "tables", "twine", "foundry", "design"};
    return keys[static_cast<int>(format)];
}

QString titleOf(Format format)
{
    switch (format) {
    case Format::Paragraphs: return Tr::tr("Numbered paragraphs");
    case Format::Tables: return Tr::tr("Tables");
    case Format::Twine: return Tr::tr("Twine story");
    case Format::Foundry: return Tr::tr("Foundry roll tables");
    case Format::Design: break;
    }
    return Tr::tr("Clockmaker design");
}

QString keyOf(Remark::Kind kind)
{
    static const QStringList keys{"fault", "guess", "dropped", "kept"};
    return keys[static_cast<int>(kind)];
}

QString Remark::titleOfValue() const
{
    const auto found = std::ranges::find(interpretations, value, &Interpretation::value);
    return found == interpretations.end() ? value : found->title;
}

Result<Import> importSources(const QList<Source>& sources, const ImportOptions& options)
{
    Draft draft(options);
    QList<Format> formats;
    QStringList texts;
    for (const Source& given : sources) {
        draft.beginSource(given.name);
        const Source source = withEncodingConfirmed(given, draft);
        const Result<Format> format = readAnyFormat(source, draft);
        if (!format)
            return format.error();
        if (const Failure stop = draft.reasonToStop())
            return *stop;
        formats << *format;
        texts << source.text;
    }
    Import import = draft.finish();
    import.formats = formats;
    import.texts = texts;
    return import;
}

QString summaryOf(const Design& design)
{
    qsizetype steps = 0;
    for (const Flow& flow : design.flows)
        steps += flow.steps.size();
    QStringList parts;
    if (!design.flows.isEmpty())
        parts << Tr::tr("Flows: %L1. Steps: %L2.").arg(design.flows.size()).arg(steps);
    if (!design.sheets.isEmpty())
        parts << Tr::tr("Sheets: %L1.").arg(design.sheets.size());
    return parts.join(u' ');
}

} // namespace clockmaker::importing
