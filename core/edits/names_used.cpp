#include "core/edits/names_used.h"

#include "core/expression/spelling.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"

namespace clockmaker {
namespace {

void gatherNames(const Syntax& node, QSet<QString>& names)
{
    const Reference& named = node.refers;
    if (named.kind == Reference::Kind::Local && named.local->role == Local::Role::FlowValue)
        names << named.local->name;
    else if (named.part && named.kind != Reference::Kind::Column && named.kind != Reference::Kind::Constant)
        names << named.part->name;
    for (const Syntax& operand : node.operands)
        gatherNames(operand, names);
}

} // namespace

QSet<QString> namesUsedIn(const Design& fragment, const NameScope& scope)
{
    QSet<QString> names;
    const auto addExpression = [&](const QString& source) {
        if (const Resolved tree = scope.resolve(source)) {
            gatherNames(*tree, names);
            return;
        }
        for (const QString& word : wordsIn(source))
            names << word;
    };
    forEachString(fragment, [&](const QString& text, const StringSite& where) {
        if (text.isEmpty() || (where.isOnPaper && where.key == u"chart"))
            return;
        if (where.kind == StringSite::Kind::Name && !where.namesPicture()) {
            names << text;
        } else if (where.kind == StringSite::Kind::Expression) {
            addExpression(text);
        } else if (where.kind == StringSite::Kind::Text || where.kind == StringSite::Kind::Faces) {
            for (const TextPiece& piece : splitText({text})) {
                if (!piece.name.isEmpty())
                    names << piece.name;
                if (piece.kind == TextPiece::Kind::Value)
                    addExpression(piece.text);
            }
        }
    });
    return names;
}

QSet<QString> namesUsedIn(const QList<Step>& steps, const NameScope& scope)
{
    Design design;
    design.flows.emplace_back().steps = steps;
    return namesUsedIn(design, scope);
}

} // namespace clockmaker
