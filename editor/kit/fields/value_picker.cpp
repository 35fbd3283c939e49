// The lists of values.

#include "editor/kit/fields/value_picker.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/expression/spelling.h"
#include "editor/kit/fields/picker_lines.h"

namespace clockmaker {
namespace {

using Role = ValueUse::Role;

bool isOfRecord(Role role)
{
    return role == Role::Record || role == Role::Tracked;
}

/// More would bury what follows them.
constexpr qsizetype mostLiteralsOnTop = 12;

/// A sheet's records never do: a rule more often means one that it has found.
bool literalsComeFirst(const Design& design, const ValueType& type, qsizetype count)
{
    return count <= mostLiteralsOnTop && !findByName(design.sheets, type.of.text);
}

QList<Suggestion> literalOffers(const Design& design, const ValueType& type)
{
    const QStringList literals = literalsOf(design, type);
    const QString group =
        literalsComeFirst(design, type, literals.size()) ? QString() : typeLabel(design, type);
    QList<Suggestion> offers;
    for (const QString& literal : literals)
        offers << Suggestion{sourceOf(design, type, {literal}), group, type};
    return offers;
}

QList<Suggestion> offersFor(const Design& design, const Scope& scope, Role role,
                            const std::optional<ValueType>& type)
{
    QList<Suggestion> offers;
    if (role == Role::Dice) {
        for (const QString& dice : everydayDice())
            offers << Suggestion{.source = dice};
        return offers;
    }
    offers = suggestionsIn(design, scope);
    if (role == Role::Value && type) {
        QList<Suggestion> literals = literalOffers(design, *type);
        const bool comeFirst = literalsComeFirst(design, *type, literals.size());
        if (type->kind == ValueType::Kind::OneOf && !findByName(design.lists, type->of.text))
            literals.prepend({"none", comeFirst ? QString() : typeLabel(design, *type), *type});
        offers = comeFirst ? literals + offers : offers + literals;
    }
    for (const Sheet& sheet : isOfRecord(role) ? design.sheets : QList<Sheet>())
        offers << literalOffers(design, {ValueType::Kind::OneOf, {sheet.name}});
    return offers;
}

bool suitsRole(const Design& design, Role role, const Suggestion& offer)
{
    const Sheet* sheet = findByName(design.sheets, offer.type.of.text);
    switch (role) {
    case Role::Target: return offer.settable;
    case Role::Pending: return offer.mayBePending;
    case Role::Record: return sheet != nullptr;
    case Role::Tracked: return sheet && sheet->ordered;
    case Role::Value:
    case Role::Dice: break;
    }
    return true;
}

/// A record is listed by its name, and by the words for it too where those differ: "it (the ship)".
QString offerTitle(const Wording& words, const QString& source)
{
    const Reference named = words.scope().findValue(source);
    if (named.kind != Reference::Kind::Local || named.variable || named.type.kind != Type::Kind::Record)
        return words.expression({source});
    const bool isUnnamed = source == recordName({});
    const QString name = isUnnamed ? words.expression({source}) : humanised(source);
    const QString spoken = words.value({source});
    return !isUnnamed && spoken.contains(name, Qt::CaseInsensitive) ? name
                                                                    : Tr::tr("%1 (%2)").arg(name, spoken);
}

bool isNumberOrDice(const QString& words)
{
    const std::optional<Syntax::Kind> form = formOfExpression(words.startsWith(u'-') ? words.mid(1) : words);
    return form == Syntax::Kind::Number || form == Syntax::Kind::Dice;
}

} // namespace

struct ValuePicker::Draft {
    Design design; ///< With the additions.
    QList<SuggestionMaker> additions;
};

ValuePicker::ValuePicker(const Design& design, Scope scope)
    : m_draft(std::make_shared<Draft>(Draft{design, {}})), m_scope(std::move(scope))
{}

const Design& ValuePicker::design() const
{
    return m_draft->design;
}

ValuePicker::Taker ValuePicker::finishing(const SuggestionTaker& take) const
{
    return [take, draft = m_draft](const Suggestion& picked) {
        take([&](Design& edited) {
            for (const SuggestionMaker& add : std::as_const(draft->additions))
                add(edited);
            return picked;
        });
    };
}

PickerOptions ValuePicker::emptyList() const
{
    return {.prompt = m_prompt.isEmpty() ? QString() : capitalised(m_before + m_prompt + m_after),
            .sequel = m_sequel,
            .rewind = [draft = m_draft, asItWas = *m_draft] { *draft = asItWas; }};
}

PickerOptions ValuePicker::values(Role role, const std::optional<ValueType>& type, const Taker& take) const
{
    const Wording words = wordingAt(design(), m_scope);
    PickerOptions options = emptyList();
    options.creators = creators(role, type, take);
    for (const Suggestion& offer : offersFor(design(), m_scope, role, type)) {
        if (suitsRole(design(), role, offer) && (!type || offer.type == *type))
            options.existing << option(words, offer, take);
    }
    if (role == Role::Dice)
        return options;
    for (const ExpressionTemplate& open : templatesIn(design(), m_scope, type)) {
        const Suggestion result{.type = open.type.value_or(ValueType{}),
                                .settable = open.settable,
                                .mayBePending = open.settable};
        if (suitsRole(design(), role, result) && (!type || !open.type || open.type == type))
            options.existing << option(open, take);
    }
    if (role == Role::Tracked && options.existing.isEmpty())
        options.prompt =
            Tr::tr("No sheet is a track yet. On a sheet’s page, tick “Rules can change the order of "
                   "its records”.");
    gatherGroups(options.existing, &PickerOption::group);
    return options;
}

PickerOption ValuePicker::option(const Wording& words, const Suggestion& suggestion, const Taker& take) const
{
    return {.title = capitalised(offerTitle(words, suggestion.source)),
            .choose = [take, suggestion] { take(suggestion); },
            .group = suggestion.group,
            .detail = suggestion.source};
}

Creator ValuePicker::creator(const QString& title,
                             const std::function<Suggestion(Design&, const QString&)>& make,
                             const Taker& take) const
{
    return {title, [make, take, draft = m_draft](const QString& words) {
                draft->additions << [make, words](Design& edited) { return make(edited, words); };
                take(make(draft->design, words));
            }};
}

Creator ValuePicker::questionCreator(const QString& title, const ValueType& type, const Taker& take) const
{
    const auto make = [type, scope = m_scope](Design& edited, const QString& words) {
        const std::optional<Suggestion> record = searchedRecord(edited, scope);
        if (!record)
            return Suggestion{addQuestion(edited, words, type).text, {}, type};
        const Name question = addQuestionAbout(edited, words, type, record->type.of);
        return Suggestion{question.text + u'(' + record->source + u')', {}, type};
    };
    return creator(title, make, take);
}

QList<Creator> ValuePicker::creators(Role role, const std::optional<ValueType>& type, const Taker& take) const
{
    if (role == Role::Dice || isOfRecord(role))
        return {};
    const auto part = [&](const QString& title, auto add, const ValueType& made) {
        return creator(
            title,
            [add, made](Design& edited, const QString& words) {
                return Suggestion{add(edited, words, made).text, {}, made};
            },
            take);
    };
    const ValueType yesNo{ValueType::Kind::YesNo, {}};
    const bool isRead = role == Role::Value;
    QList<Creator> list;
    if (isRead && type == ValueType{})
        list << Creator{Tr::tr("The number"), [take](const QString& words) { take({.source = words}); },
                        isNumberOrDice, isNumberOrDice};
    if (isRead && type && type->kind == ValueType::Kind::Text)
        list << Creator{Tr::tr("The words"),
                        [take, text = *type](const QString& words) { take({quotationOf(words), {}, text}); }};
    if (isRead && mayAskAt(design(), m_scope))
        list << questionCreator(Tr::tr("New question"), type.value_or(yesNo), take);
    if (type)
        list << part(Tr::tr("New variable"), addVariable, *type);
    else
        list << part(Tr::tr("New number variable"), addVariable, {})
             << part(Tr::tr("New yes/no variable"), addVariable, yesNo);
    if (const FlowId flow = m_scope.place.flow; flow && role == Role::Target) {
        const auto addHere = [flow](Design& edited, const QString& words, const ValueType& made) {
            return addLocal(edited, flow, words, made);
        };
        list << part(Tr::tr("New local number"), addHere, {});
    }
    if (type && isRead)
        list << part(Tr::tr("New house rule"), addHouseRule, *type);
    return list;
}

} // namespace clockmaker
