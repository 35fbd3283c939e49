#include "core/edits/scope.h"

#include "core/base/tr.h"
#include "core/expression/parser.h"
#include "core/expression/text_template.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

const ValueType numberType{};
const ValueType yesNoType{ValueType::Kind::YesNo, {}};

ValueType recordOf(const Name& table)
{
    return {ValueType::Kind::OneOf, table};
}

QString nameOr(const Name& name, const QString& usual)
{
    return name.isEmpty() ? usual : name.text;
}

const RecordSearch* searchOf(const Step& step)
{
    if (const auto* pick = std::get_if<PickRule>(&step.rule))
        return &pick->among;
    const auto* each = std::get_if<EachRule>(&step.rule);
    return each ? &each->among : nullptr;
}

/// Gathers offers. The first with a given source hides any later one, as the nearer name does in a rule.
class OfferList {
public:
    explicit OfferList(const Design& design) : m_design(design) {}

    QList<Offer> offers() const { return m_offers; }
    void addNames(const Scope& scope);
    void addSearches(const Sheet& sheet);

    void add(const Offer& offer)
    {
        if (offer.source.isEmpty() || m_seen.contains(offer.source))
            return;
        m_seen << offer.source;
        m_offers << offer;
    }

private:
    void addValue(const Offer& offer)
    {
        const bool isHidden = m_seen.contains(offer.source);
        add(offer);
        if (isHidden || offer.type.kind != ValueType::Kind::OneOf)
            return;
        for (const Variable& column : columnsOf(m_design, offer.type.of))
            add({offer.source + u'.' + column.name, offer.group, column.type, true});
    }

    void addValues(const QList<Variable>& values, const QString& group, bool settable)
    {
        for (const Variable& value : values)
            addValue({value.name, group, value.type, settable});
    }

    void addRecord(const Name& table, const QString& name)
    {
        const QString group = humanised(table.text);
        addValues(columnsOf(m_design, table), group, true);
        add({name, group, recordOf(table)});
    }

    void addFlow(const Flow& flow);
    void addImpliedLocals(const Text& text, const QList<Effect>& effects, const QString& group);
    void addPairs();
    ValueType typeOfResult(const Expression& expression) const;
    QString callOf(const QString& name, const QList<Variable>& parameters) const;

    const Design& m_design;
    QList<Offer> m_offers;
    QSet<QString> m_seen;
};

void OfferList::addNames(const Scope& scope)
{
    const Place& place = scope.place;
    if (const Flow* flow = findById(m_design.flows, place.flow)) {
        if (const std::optional<Offer> record = searchedRecord(m_design, scope))
            addRecord(record->type.of, record->source);
        addFlow(*flow);
    }
    if (const Formula* formula = findById(m_design.formulas, place.item))
        addValues(formula->parameters, Tr::tr("Parameters"), false);
    if (const Question* question = findById(m_design.questions, place.item))
        addValues(question->parameters, Tr::tr("Parameters"), false);
    if (const Sheet* sheet = findById(m_design.sheets, place.item))
        addRecord({sheet->name}, "it");

    for (const Question& question : m_design.questions)
        add({callOf(question.name, question.parameters), Tr::tr("Questions"), question.type});
    addValues(m_design.variables, Tr::tr("Variables"), true);
    addValues(m_design.settings, Tr::tr("Settings"), false);
    for (const Formula& formula : m_design.formulas)
        add({callOf(formula.name, formula.parameters), Tr::tr("Formulas"), typeOfResult(formula.value)});
    addPairs();
}

void OfferList::addFlow(const Flow& flow)
{
    const QString group = Tr::tr("This flow");
    addValues(flow.parameters, group, true);
    addValues(flow.locals, group, true);
    if (!flow.subject.sheet.isEmpty())
        addRecord(flow.subject.sheet, nameOr(flow.subject.as, "it"));
    for (const Step& step : flow.steps) {
        if (const auto* roll = std::get_if<RollRule>(&step.rule))
            add({roll->as.text, group, numberType, true});
        else if (const auto* draw = std::get_if<DrawRule>(&step.rule))
            addValue({nameOr(draw->as, "card"), group, recordOf(draw->deck)});
        else if (const RecordSearch* among = searchOf(step); among && !among->sheet.isEmpty())
            addValue({nameOr(among->as, "it"), group, recordOf(among->sheet)});
        addImpliedLocals(step.text, step.effects, group);
        for (const Row& row : step.rows)
            addImpliedLocals(row.text, row.effects, group);
    }
}

void OfferList::addImpliedLocals(const Text& text, const QList<Effect>& effects, const QString& group)
{
    if (text.text.contains(u'=')) {
        for (const TextPiece& piece : splitText(text))
            add({piece.name, group, typeOfResult({piece.text}), true});
    }
    for (const Effect& effect : effects) {
        if (const auto* record = std::get_if<AddRecord>(&effect.deed); record && !record->as.isEmpty())
            addValue({record->as.text, group, recordOf(record->sheet)});
    }
}

/// Where the expression ends in a name, that says more of its type than its form does.
ValueType OfferList::typeOfResult(const Expression& expression) const
{
    const auto parsed = parseExpression(expression.text);
    const Syntax* result = parsed ? &*parsed : nullptr;
    while (result && result->kind == Syntax::Kind::If)
        result = &result->operands[1];
    if (!result || result->name.isEmpty())
        return resultTypeOf(expression);
    const QString& name = result->name;
    if (result->kind == Syntax::Kind::Call && name == u"first" && !result->operands.empty())
        return recordOf({result->operands[0].name});
    for (const Offer& offer : m_offers) {
        if (result->kind != Syntax::Kind::Member &&
            (offer.source == name || offer.source.startsWith(name + u'(')))
            return offer.type;
    }
    for (const NameList& list : m_design.lists) {
        if (list.names.contains(name))
            return recordOf({list.name});
    }
    for (const Sheet& sheet : m_design.sheets) {
        if (findByName(sheet.records, name))
            return recordOf({sheet.name});
        if (const Variable* column = findByName(sheet.columns, name);
            column && result->kind == Syntax::Kind::Member)
            return column->type;
    }
    return resultTypeOf(expression);
}

/// The columns of each pair sheet, for every two records in scope.
void OfferList::addPairs()
{
    const QList<Offer> known = m_offers;
    for (const Sheet& sheet : m_design.sheets) {
        if (sheet.kind == Sheet::Kind::Plain)
            continue;
        QStringList records;
        for (const Offer& offer : known) {
            if (offer.type == recordOf(sheet.of))
                records << offer.source;
        }
        for (qsizetype first = 0; first < records.size(); ++first) {
            const qsizetype from = sheet.kind == Sheet::Kind::Symmetric ? first : 0;
            for (qsizetype second = from; second < records.size(); ++second) {
                if (first == second)
                    continue;
                const QString pair = sheet.name + u'(' + records[first] + ", " + records[second] + ").";
                for (const Variable& column : sheet.columns)
                    add({pair + column.name, displayName(sheet), column.type, true});
            }
        }
    }
}

/// Gives each parameter a name in scope that suits it, or else its own default.
QString OfferList::callOf(const QString& name, const QList<Variable>& parameters) const
{
    QStringList arguments;
    for (const Variable& parameter : parameters) {
        const auto suits = [&](const Offer& offer) {
            return offer.type == parameter.type && !arguments.contains(offer.source) &&
                   (offer.source == parameter.name || offer.type.kind == ValueType::Kind::OneOf);
        };
        const auto found = std::ranges::find_if(m_offers, suits);
        arguments << (found == m_offers.end() ? sourceOf(m_design, parameter.type, parameter.value)
                                              : found->source);
    }
    return arguments.isEmpty() ? name : name + u'(' + arguments.join(", ") + u')';
}

void OfferList::addSearches(const Sheet& sheet)
{
    const QString group = Tr::tr("Counting %1").arg(displayName(sheet));
    QStringList filters;
    add({"count(" + sheet.name + u')', group, numberType});
    for (const Variable& column : sheet.columns) {
        if (column.type.kind == ValueType::Kind::YesNo)
            filters << column.name << "not " + column.name;
        if (column.type.kind == ValueType::Kind::Number) {
            for (const QString function : {"sum(", "min(", "max("})
                add({function + sheet.name + ", " + column.name + u')', group, numberType});
        }
        if (const NameList* list = findByName(m_design.lists, column.type.of.text)) {
            for (const QString& name : list->names)
                filters << column.name + " = " + sourceOf(m_design, column.type, {name});
        }
    }
    for (const QString& filter : std::as_const(filters)) {
        const QString search = u'(' + sheet.name + " where " + filter + u')';
        add({"count" + search, group, numberType});
        add({"any" + search, group, yesNoType});
        add({"all" + search, group, yesNoType});
    }
}

} // namespace

std::optional<Offer> searchedRecord(const Design& design, const Scope& scope)
{
    const Step* step = scope.searching ? findStep(design, scope.place.flow, scope.place.step) : nullptr;
    const RecordSearch* among = step ? searchOf(*step) : nullptr;
    if (!among || among->sheet.isEmpty())
        return {};
    return Offer{nameOr(among->as, "it"), {}, recordOf(among->sheet)};
}

QList<Offer> namesIn(const Design& design, const Scope& scope)
{
    OfferList list(design);
    list.addNames(scope);
    return list.offers();
}

QList<Offer> offersIn(const Design& design, const Scope& scope)
{
    OfferList list(design);
    list.addNames(scope);
    for (const QString& dice : everydayDice())
        list.add({dice, Tr::tr("Dice"), numberType});
    list.add({"doubles(2d6)", Tr::tr("Dice"), yesNoType});

    const QString game = Tr::tr("The game");
    list.add({"turn", game, numberType});
    for (const Clock& clock : design.clocks.mid(1))
        list.add({"turn(" + clock.name + u')', game, numberType});
    for (const Deck& deck : design.decks)
        list.add({"cards(" + deck.name + u')', game, numberType});
    if (scope.place.flow || findById(design.workedExamples, scope.place.item)) {
        for (const QString& tag : outcomeTags(design))
            list.add({"reached(\"" + tag + "\")", Tr::tr("In the flow last run"), yesNoType});
    }
    for (const Sheet& sheet : design.sheets)
        list.addSearches(sheet);
    return list.offers();
}

std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression)
{
    const QList<Offer> offers = offersIn(design, scope);
    const auto found = std::ranges::find(offers, expression.text.trimmed(), &Offer::source);
    return found == offers.end() ? std::nullopt : std::optional(found->type);
}

} // namespace clockmaker
