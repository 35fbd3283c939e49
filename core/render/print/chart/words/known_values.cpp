#include "core/render/print/chart/words/known_values.h"

#include "core/base/tr.h"
#include "core/expression/spelling.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/render/print/chart/words/gist.h"
#include "core/wording/expression_phraser.h"

#include <QScopedValueRollback>

namespace clockmaker::print {
namespace {

constexpr int deepestFormula = 8;
/// A value with more nodes is easier to note once than to read wherever it is used.
constexpr int largestReplacement = 9;

bool isFlowValue(const Reference& named)
{
    return named.kind == Reference::Kind::Local && named.local->role == Local::Role::FlowValue;
}

/// Whether it comes to the same again whatever is `changed`. With `mayLook` it can also
/// depend on the order of a sheet or a deck.
bool isSteady(const Syntax& value, const NameScope& scope, const PossibleChanges& changed, bool mayLook,
              int depth = 0)
{
    using enum Function::Idiom;
    return depth < deepestFormula &&
           !anyPart(
               value,
               [&](const Syntax& part) {
                   if (part.refers.kind == Reference::Kind::Formula) {
                       const Resolved& body = scope.valueOf(part.refers).tree;
                       return !body || !isSteady(*body, scope, changed, mayLook, depth + 2);
                   }
                   const bool looks = hasIdiom(part, Top) || hasIdiom(part, Place) ||
                                      hasIdiom(part, AtPlace) ||
                                      part.refers.kind == Reference::Kind::Outcome ||
                                      part.refers.kind == Reference::Kind::Pile;
                   const bool isOfGame =
                       (part.refers.isStored() && part.refers.kind != Reference::Kind::Local) ||
                       part.kind == Syntax::Kind::Records || hasIdiom(part, Turn);
                   const bool isChanged = (part.refers.isStored() && changed.names.contains(part.name)) ||
                                          (part.kind == Syntax::Kind::Records && changed.records) ||
                                          (isOfGame && changed.anything);
                   return part.isBroken || part.kind == Syntax::Kind::Dice || hasIdiom(part, Chance) ||
                          (looks && !mayLook) || isChanged;
               });
}

} // namespace

KnownValues::KnownValues(const PrintedDesign& printedDesign)
    : m_printedDesign(printedDesign), m_words(printedDesign.words().abridgedBy(*this))
{}

KnownValues::KnownValues(const PrintedDesign& printedDesign, const Flow& flow,
                         const QHash<QString, Syntax>& passed)
    : m_printedDesign(printedDesign), m_words(printedDesign.words().inFlow(flow).abridgedBy(*this)),
      m_uses(flow)
{
    for (const auto& [name, value] : passed.asKeyValueRange()) {
        if (m_uses.writesOf(name).isEmpty() && isSteady(value, m_words.scope(), changesInFlow(), true))
            m_replacements.insert(name, value);
    }
    findOutcomes(flow);
    findLocals(flow);
}

QString KnownValues::titleOf(const Item& part) const
{
    const std::optional<Text>& own = part.paper->title ? part.paper->title : part.paper->when;
    // A title can show the value that it is the title of.
    if (!own || m_isWordingTitle)
        return {};
    const QScopedValueRollback wording(m_isWordingTitle, true);
    return withoutStyle(paperText(m_words, *own));
}

bool KnownValues::isUnsaid(const QString& target, const NameScope& scope) const
{
    const QString name = target.trimmed();
    return isFlowValue(scope.findValue(name)) && (isReplaced(name) || !isRead(name));
}

bool KnownValues::labelsTellValue(const Step& step) const
{
    if (m_labelsTellValue.contains(step.id))
        return m_labelsTellValue.value(step.id);
    const Wording words = m_words.inRowsOf(step);
    const Reference given = words.scope().findValue(step.gives.text);
    const Gist name(given.part ? displayName(*given.part) : step.gives.text);
    const auto tells = [&](const Row& row) {
        const Resolved value = words.resolve(row.value.text);
        if (!value || !isConstant(*value))
            return false;
        if (const std::optional<bool> truth = truthOf(*value))
            return *truth == name.isWithin(Gist(step.title + u' ' + row.label));
        const Gist figure(words.value(row.value));
        return !figure.isEmpty() && figure.isWithin(Gist(row.label));
    };
    const bool isNamed = given.type == yesNoType || name.isWithin(Gist(step.title));
    const bool isOwnResult =
        isFlowValue(given) && m_uses.writesOf(step.gives.text).size() == 1 && !step.title.isEmpty();
    return m_labelsTellValue[step.id] = (isNamed || isOwnResult) && std::ranges::all_of(step.rows, tells);
}

void KnownValues::simplify(Syntax& syntax, int depth) const
{
    if (std::optional<Syntax> known = replacementOf(syntax, depth)) {
        syntax = std::move(*known);
        return;
    }
    for (Syntax& operand : syntax.operands)
        simplify(operand, depth);
    foldConstants(syntax);
}

std::optional<Syntax> KnownValues::replacementOf(const Syntax& syntax, int depth) const
{
    const Reference& named = syntax.refers;
    if (syntax.isBroken)
        return {};
    if (named.kind == Reference::Kind::Global)
        return settingValue(named);
    if (named.kind == Reference::Kind::Local &&
        (isFlowValue(named) || named.local->role == Local::Role::Subject)) {
        const QHash<QString, Syntax>& known = isReplaced(syntax.name) ? m_replacements : m_results;
        return known.contains(syntax.name) ? std::optional(known.value(syntax.name)) : std::nullopt;
    }
    if (named.kind == Reference::Kind::Formula && syntax.operands.empty() && depth < deepestFormula) {
        if (!m_formulas.contains(named.index)) {
            Resolved body = m_words.scope().valueOf(named).tree;
            if (body)
                simplify(*body, depth + 1);
            m_formulas.insert(named.index, body && isConstant(*body) ? std::optional(*body) : std::nullopt);
        }
        return m_formulas.value(named.index);
    }
    return syntax.isComparison() ? outcomeTest(syntax) : std::nullopt;
}

std::optional<Syntax> KnownValues::settingValue(const Reference& setting) const
{
    const std::optional<engine::Value> value = m_printedDesign.fixedValue(*setting.part);
    if (!value || *value == engine::none)
        return {};
    if (setting.type == numberType)
        return numberNode(*value);
    if (setting.type == yesNoType)
        return yesNoNode(*value != 0);
    Syntax constant = wordsNode(m_printedDesign.shownValue(*setting.variable), setting.type);
    if (setting.type == textType)
        constant.kind = Syntax::Kind::Quoted;
    else
        constant.refers = {
            .kind = Reference::Kind::Constant, .index = static_cast<int>(*value), .type = setting.type};
    return constant;
}

std::optional<Syntax> KnownValues::outcomeTest(const Syntax& comparison) const
{
    const Syntax& tag = comparison.operands[1];
    const bool isDenied = comparison.op == Syntax::Operator::NotEqual;
    if (comparison.operands[0].refers.kind != Reference::Kind::Outcome || tag.kind != Syntax::Kind::Quoted ||
        (!isDenied && comparison.op != Syntax::Operator::Equal))
        return {};
    const QSet<QString> labels = m_outcomeLabels.value(tag.name);
    const QString label = labels.size() == 1 ? *labels.begin() : QString();
    const QString words = label.isEmpty() || label.contains(u'{') ? spokenOutcome(tag.name) : label;
    const Syntax test = wordsNode(Tr::tr("“%1”").arg(words), yesNoType);
    return isDenied ? Syntax{.kind = Syntax::Kind::Not, .operands = {test}, .type = yesNoType} : test;
}

void KnownValues::findOutcomes(const Flow& flow)
{
    if (m_uses.readersOf(QStringLiteral("outcome")).isEmpty())
        return;
    for (const Flow* run : flowsRunBy(flow, m_words)) {
        for (const Step& step : run->steps) {
            for (const Row& row : step.rows) {
                for (const QString& tag : run == &flow ? QStringList() : row.outcomes)
                    m_outcomeLabels[tag] << row.label;
            }
        }
    }
}

void KnownValues::findLocals(const Flow& flow)
{
    QSet<QString> named; // By a replacement, and so on the page.
    for (const QString& name : m_uses.written()) {
        const QList<LocalUses::Write> writes = m_uses.writesOf(name);
        const Reference local = m_words.scope().findValue(name);
        if (writes.size() != 1 || !isFlowValue(local) || local.local->index < flow.parameters.size() ||
            named.contains(name))
            continue;
        const LocalUses::Write& write = writes.first();
        if (!write.effect && local.type != yesNoType && labelsTellValue(*write.step) &&
            !Gist(local.part ? displayName(*local.part) : name).isWithin(Gist(write.step->title)))
            m_results.insert(name, wordsNode(Tr::tr("“%1”").arg(write.step->title), local.type));
        const std::optional<Syntax> value = write.effect ? valueSetBy(write) : answerGivenBy(*write.step);
        if (!value || !keepsItsValue(*value, name, *write.step))
            continue;
        m_replacements.insert(name, *value);
        anyPart(*value, [&named](const Syntax& part) {
            named << part.name;
            return false;
        });
    }
}

std::optional<Syntax> KnownValues::valueSetBy(const LocalUses::Write& write) const
{
    const auto* set = std::get_if<SetValue>(&write.effect->operation);
    if (!set || set->later || *write.effect != Effect{*set} || (write.row && write.step->rows.size() > 1))
        return {};
    const Wording words = write.row ? m_words.inRowsOf(*write.step) : m_words.inStep(write.step->id);
    const Resolved value = words.resolve(set->value.text);
    // A constant that is set marks that a trail has come this way.
    if (!value ||
        (isConstant(*value) && m_uses.readersOf(set->target.text.trimmed()) != QSet{write.step->id}))
        return {};
    return *value;
}

/// The condition of a Check that only turns it into a yes or a no.
std::optional<Syntax> KnownValues::answerGivenBy(const Step& step) const
{
    const auto onlyGives = [](const Row& row) {
        return row.percent.isEmpty() && !row.readOn && row.effects.isEmpty();
    };
    if (step.kind() != kindOf<CheckRule> || step.rows.size() != 2 || !step.rows[1].when.isEmpty() ||
        !std::ranges::all_of(step.rows, onlyGives) ||
        std::ranges::any_of(step.rows, [this](const Row& row) { return m_printedDesign.isJumpedTo(row.id); }))
        return {};
    const Wording words = m_words.inRowsOf(step);
    const Resolved test = words.resolve(step.rows[0].when.text);
    const Resolved first = words.resolve(step.rows[0].value.text);
    const Resolved second = words.resolve(step.rows[1].value.text);
    if (!test || !first || !second || !truthOf(*first) || !truthOf(*second) ||
        first->number == second->number)
        return {};
    Syntax answer = first->number != 0
                        ? *test
                        : Syntax{.kind = Syntax::Kind::Not, .operands = {*test}, .type = yesNoType};
    foldConstants(answer);
    return answer;
}

bool KnownValues::keepsItsValue(const Syntax& value, const QString& local, const Step& writer)
{
    int size = 0;
    if (anyPart(value, [&](const Syntax& part) { return ++size > largestReplacement || part.name == local; }))
        return false;
    const QSet<StepId> readers = m_uses.readersOf(local);
    if (readers == QSet{writer.id} && !runsAnyFlow(writer)) {
        PossibleChanges changes;
        changes.add(writer);
        return isSteady(value, m_words.scope(), changes, false);
    }
    return isSteady(value, m_words.scope(), changesInFlow(), false) &&
           comesBefore(m_words.scope().flowNames()->flow(), writer, readers);
}

const PossibleChanges& KnownValues::changesInFlow()
{
    if (m_changes)
        return *m_changes;
    PossibleChanges& changes = m_changes.emplace();
    for (const Flow* run : flowsRunBy(m_words.scope().flowNames()->flow(), m_words)) {
        for (const Step& step : run->steps)
            changes.add(step);
    }
    return changes;
}

} // namespace clockmaker::print
