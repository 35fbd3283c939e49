#include "core/edits/names_used.h"

#include "core/expression/spelling.h"
#include "core/expression/text_template.h"
#include "core/model/writings.h"

namespace clockmaker {

QSet<QString> namesUsedIn(const Design& design)
{
    QSet<QString> names;
    const auto addWords = [&names](const QString& expression) {
        for (const QString& word : wordsIn(expression))
            names << word;
    };
    forEachWriting(design, [&](const QString& text, const Writing& writing) {
        if (text.isEmpty())
            return;
        if (writing.kind == Writing::Kind::Name) {
            names << text;
        } else if (writing.kind == Writing::Kind::Expression) {
            addWords(text);
        } else if (writing.kind == Writing::Kind::Text) {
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
