#include "core/edits/names_used.h"

#include "core/expression/spelling.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"

namespace clockmaker {

QSet<QString> namesUsedIn(const Design& design)
{
    QSet<QString> names;
    const auto addWords = [&names](const QString& expression) {
        for (const QString& word : wordsIn(expression))
            names << word;
    };
    forEachString(design, [&](const QString& text, const StringSite& writing) {
        if (text.isEmpty())
            return;
        if (writing.kind == StringSite::Kind::Name) {
            names << text;
        } else if (writing.kind == StringSite::Kind::Expression) {
            addWords(text);
        } else if (writing.kind == StringSite::Kind::Text) {
            for (const TextPiece& piece : splitText({text})) {
                if (piece.kind == TextPiece::Kind::Value)
                    addWords(piece.name + u' ' + piece.text);
            }
        }
    });
    return names;
}

QSet<QString> namesUsedIn(const QList<Step>& steps)
{
    Design design;
    design.flows.emplace_back().steps = steps;
    return namesUsedIn(design);
}

} // namespace clockmaker
