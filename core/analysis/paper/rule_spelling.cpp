#include "core/analysis/paper/rule_spelling.h"

#include "core/expression/text_template.h"
#include "core/model/lookup.h"

#include <QScopedValueRollback>

namespace clockmaker {

bool RuleSpelling::isRuleKey(std::string_view key)
{
    // Names for people, the look of the canvas and of Play, and odds that are only assumed.
    static constexpr std::array others{"title",   "note",        "origin", "step",   "letter",
                                       "summary", "bookkeeping", "secret", "arrow",  "picture",
                                       "chance",  "odds",        "weight", "hidden", "house rule"};
    return std::ranges::none_of(others, [key](const char* other) { return key == other; });
}

void RuleSpelling::spell(const QString& words)
{
    m_text += u'"' + words.simplified() + u'"';
}

void RuleSpelling::spell(const Expression& expression)
{
    if (const Resolved tree = m_scope.resolve(expression.text))
        spell(*tree);
    else
        spell(expression.text);
}

void RuleSpelling::spell(const Text& text)
{
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind == TextPiece::Kind::Value)
            add(piece.name, Expression{piece.text});
        else if (piece.kind == TextPiece::Kind::Words)
            spell(piece.text);
        else
            m_text += u'#';
    }
}

void RuleSpelling::spell(const Faces& faces)
{
    for (const TextPiece& piece : splitText({faces.text})) {
        if (piece.kind == TextPiece::Kind::Value)
            spell(Expression{piece.text});
        else
            m_text += piece.text.simplified().remove(u' ').replace(u'–', u'-').toLower();
    }
}

void RuleSpelling::spell(const Effect& effect)
{
    const QScopedValueRollback scope(m_scope, m_scope.inEffect(effect));
    spellFields(effect);
}

void RuleSpelling::spell(const RunFlow& run)
{
    if (const Flow* flow = run.flow.isEmpty() ? nullptr : findByName(m_scope.design().flows, run.flow.text))
        m_dependencies.insert(flow->id.value);
    spellFields(run);
}

void RuleSpelling::spell(const Syntax& node)
{
    const Reference& named = node.refers;
    const bool isSetting =
        named.kind == Reference::Kind::Global && named.index < m_scope.design().settings.size();
    const bool isDefined = named.kind == Reference::Kind::Formula ||
                           named.kind == Reference::Kind::Question || named.kind == Reference::Kind::Lookup;
    if (named.part && (isSetting || isDefined))
        m_dependencies.insert(named.part->id.value);

    if (node.kind == Syntax::Kind::Name || node.kind == Syntax::Kind::Quoted) {
        spell(node.name);
        return;
    }
    m_text += u'(';
    add(static_cast<int>(node.kind), static_cast<int>(node.op), node.number, node.name, node.binder);
    if (node.kind == Syntax::Kind::Dice)
        spell(node.term);
    for (const Syntax& operand : node.operands)
        add(operand);
    m_text += u')';
}

void RuleSpelling::spell(const dice::Term& term)
{
    add(term.count, term.sides, term.digits, static_cast<int>(term.explosion), static_cast<int>(term.keep),
        term.keepCount, static_cast<int>(term.reading));
    for (const std::int64_t face : term.faces)
        add(face);
    for (const std::optional<dice::FaceTest>& test : {term.rerollOnce, term.explodesOn, term.success}) {
        m_text += u'/';
        if (test)
            add(static_cast<int>(test->comparison), test->face);
    }
}

} // namespace clockmaker
