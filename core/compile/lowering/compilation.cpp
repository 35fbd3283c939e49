#include "core/compile/lowering/compilation.h"

#include "core/base/tr.h"
#include "core/compile/values.h"

namespace clockmaker::lowering {

Compilation::Compilation(CompiledDesign& result, Detail detail)
    : names(result.design), secrets(result), m_result(result), m_detail(detail)
{
    // Site zero has no place in the design.
    m_result.sites << SiteInfo{};
}

int Compilation::frameSize() const
{
    return flow < 0 ? 0 : static_cast<int>(m_result.program.routines[flow].initialValues.size());
}

const ValueSymbol& Compilation::symbolInSlot(int slot) const
{
    const FlowSymbol& symbol = m_result.symbols.flows.at(flow);
    const int index = slot - engine::Frame::FirstParameter;
    return index < symbol.parameters.size() ? symbol.parameters[index]
                                            : symbol.locals[index - symbol.parameters.size()];
}

void Compilation::report(Code code, const QString& message, const QString& source, std::optional<Span> span)
{
    ++m_errorCount;
    m_lastError = message;
    if (!muted)
        m_result.problems << Problem{.code = code,
                                     .place = place,
                                     .message = message,
                                     .source = source,
                                     .span = span.value_or(Span{0, static_cast<int>(source.size())})};
}

void Compilation::use(Usage usage, const QString& source, std::optional<Span> span)
{
    if (muted)
        return;
    usage.place = place;
    usage.source = &source;
    usage.span = span.value_or(Span{0, static_cast<int>(source.size())});
    m_result.usages << std::move(usage);
}

engine::Site Compilation::addSite(SiteInfo info)
{
    info.place = place;
    info.secret = secret;
    m_result.sites << std::move(info);
    return static_cast<engine::Site>(m_result.sites.size() - 1);
}

engine::Site Compilation::addRuleSite(SiteInfo info)
{
    const engine::Site site = addSite(std::move(info));
    secrets.watch(site);
    return site;
}

engine::Site Compilation::siteHere()
{
    if (!m_siteHere || m_result.site(*m_siteHere).place != place ||
        m_result.site(*m_siteHere).secret != secret)
        m_siteHere = addSite({});
    return *m_siteHere;
}

engine::Value Compilation::internText(const QString& text)
{
    if (!m_textIndices.contains(text)) {
        m_textIndices.insert(text, symbols().texts.size());
        symbols().texts << text;
    }
    return m_textIndices.value(text);
}

int Compilation::notChosen(const QString& message)
{
    report(Code::UnknownName, message);
    return -1;
}

int Compilation::findFlow(const Name& name)
{
    return name.isEmpty() ? notChosen(Tr::tr("No flow has been chosen."))
                          : find(symbols().flows, name, Tr::tr("There is no flow called “%1”."));
}

int Compilation::findSheet(const Name& name)
{
    return name.isEmpty() ? notChosen(Tr::tr("No sheet has been chosen."))
                          : find(symbols().tables, name, Tr::tr("There is no sheet called “%1”."));
}

int Compilation::findDeck(const Name& name)
{
    const int table = name.isEmpty() ? notChosen(Tr::tr("No deck has been chosen."))
                                     : find(symbols().tables, name, Tr::tr("There is no deck called “%1”."));
    if (table < 0 || symbols().tables.at(table).deck >= 0)
        return table;
    report(Code::WrongType, Tr::tr("“%1” is a sheet, not a deck.").arg(name.text), name.text);
    return -1;
}

int Compilation::findClock(const Name& name)
{
    return name.isEmpty() ? 0 : find(symbols().clocks, name, Tr::tr("There is no clock called “%1”."));
}

int Compilation::findPile(int table, const Name& name, int usual)
{
    if (table < 0 || name.isEmpty())
        return table < 0 ? -1 : usual;
    const TableSymbol& deck = symbols().tables.at(table);
    const auto pile = static_cast<int>(deck.piles.indexOf(name.text));
    if (pile < 0)
        report(Code::UnknownName, Tr::tr("%1 has no pile called “%2”.").arg(deck.title, name.text),
               name.text);
    else
        use({.item = deck.id, .member = name.text}, name.text);
    return pile;
}

const ValueSymbol* Compilation::findOwnColumn(int table, const Name& name)
{
    const TableSymbol& owner = symbols().tables.at(table);
    const ValueSymbol* column = findByName(owner.columns, name.text);
    if (column)
        use({.item = column->id}, name.text);
    else
        report(Code::UnknownName, Tr::tr("%1 has no column called “%2”.").arg(owner.title, name.text),
               name.text);
    return column;
}

engine::Value Compilation::valueOf(const Literal& literal, const ValueSymbol& symbol, engine::Value fallback)
{
    if (literal.isEmpty() || symbol.type.kind == Type::Kind::Unknown)
        return fallback;
    if (symbol.type == textType)
        return internText(literal.text);
    const Result<engine::Value> value =
        parseValueOf({m_result, program().initial, symbols().texts}, symbol, literal);
    if (!value) {
        report(Code::InvalidValue, value.error().message, literal.text);
        return fallback;
    }
    useValue(symbol.type, *value, literal.text);
    return *value;
}

void Compilation::useValue(Type type, engine::Value value, const QString& source, std::optional<Span> span,
                           bool inExpression)
{
    if (value == engine::none)
        return;
    if (type.kind == Type::Kind::Name) {
        const ListSymbol& list = symbols().lists.at(type.index);
        use({.item = list.id, .member = list.names[value], .inExpression = inExpression}, source, span);
    } else if (type.kind == Type::Kind::Record) {
        use({.item = symbols().tables.at(type.index).records.value(value), .inExpression = inExpression},
            source, span);
    }
}

} // namespace clockmaker::lowering
