#include "core/edits/search.h"

#include "core/expression/text_template.h"
#include "core/model/design_strings.h"

#include <ranges>

namespace clockmaker {
namespace {

Qt::CaseSensitivity sensitivityOf(const SearchQuery& query)
{
    return query.matchCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

int replaceWithin(QString& text, Span span, const SearchQuery& query, const QString& replacement)
{
    const QStringList between =
        text.mid(span.start, span.length).split(query.text, Qt::KeepEmptyParts, sensitivityOf(query));
    text.replace(span.start, span.length, between.join(replacement));
    return static_cast<int>(between.size()) - 1;
}

/// An outcome's tag is stored as plain words, but rules and the dashboard name it.
StringSite::Kind kindForReplacing(const StringSite& where)
{
    if (where.namesPicture())
        return StringSite::Kind::Label;
    return where.key == u"outcomes" || where.key == u"outcome" ? StringSite::Kind::Name : where.kind;
}

int replaceInWriting(QString& text, StringSite::Kind kind, const SearchQuery& query,
                     const QString& replacement)
{
    if (kind == StringSite::Kind::Label)
        return 0;
    if (query.inRules || kind == StringSite::Kind::Words)
        return replaceWithin(text, {0, static_cast<int>(text.size())}, query, replacement);
    if (kind != StringSite::Kind::Text)
        return 0;
    int count = 0;
    const QList<TextPiece> pieces = splitText({text});
    for (const TextPiece& piece : pieces | std::views::reverse) {
        if (piece.kind == TextPiece::Kind::Words)
            count += replaceWithin(text, piece.span, query, literalText(replacement).text);
    }
    return count;
}

} // namespace

QList<SearchHit> searchDesign(const Design& design, const SearchQuery& query)
{
    QList<SearchHit> hits;
    if (query.text.isEmpty())
        return hits;
    qsizetype writing = 0;
    forEachString(design, [&](const QString& text, const StringSite& where) {
        const auto start = static_cast<int>(text.indexOf(query.text, 0, sensitivityOf(query)));
        if (start >= 0 && where.key != u"letter" && where.key != u"origin")
            hits << SearchHit{where.place, text, {start, static_cast<int>(query.text.size())}, writing};
        ++writing;
    });
    return hits;
}

int replaceInDesign(Design& design, const SearchQuery& query, const QString& replacement,
                    std::optional<qsizetype> onlyWriting)
{
    int count = 0;
    if (query.text.isEmpty())
        return count;
    qsizetype writing = 0;
    editEachString(design, [&](QString& text, const StringSite& where) {
        if (onlyWriting.value_or(writing) == writing && text.contains(query.text, sensitivityOf(query)))
            count += replaceInWriting(text, kindForReplacing(where), query, replacement);
        ++writing;
    });
    return count;
}

} // namespace clockmaker
