#include "tests/support/scripted_play.h"

#include "core/analysis/replay/scripted_answers.h"
#include "core/compile/fault_message.h"
#include "core/compile/query.h"
#include "core/compile/values.h"
#include "core/engine/assumed_answer.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"

namespace clockmaker::testing {
namespace {

template <class T>
T valueOrAbort(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    return *result;
}

template <class SymbolType>
int indexOrAbort(const QList<SymbolType>& symbols, const QString& name)
{
    const int index = indexOfName(symbols, name);
    if (index < 0)
        qFatal("Nothing is called %s", qPrintable(name));
    return index;
}

} // namespace

Design designFromText(const QString& text)
{
    return valueOrAbort(
        readDesign((text.startsWith("clockmaker:") ? text : "clockmaker: 2\n" + text).toUtf8()));
}

Design exampleDesign(const QString& name)
{
    return valueOrAbort(loadExample(name));
}

ScriptedPlay::ScriptedPlay(const Design& design, Detail detail)
    : m_compiled(compile(design, detail)), m_machine(m_compiled->program, this)
{
    m_machine.buildDecks();
}

QString ScriptedPlay::problems() const
{
    QStringList lines;
    for (const Problem& problem : m_compiled->problems)
        lines << describePlace(m_compiled->design, problem.place) + ": " + problem.message;
    return lines.join(u'\n');
}

engine::Value ScriptedPlay::parsed(Type type, const QString& literal) const
{
    return valueOrAbort(
        parseValue({*m_compiled, m_machine.state(), m_compiled->symbols.texts}, type, {literal}));
}

void ScriptedPlay::set(const QString& name, const QString& value)
{
    const ValueSymbol& global = m_compiled->symbols.globals[indexOrAbort(m_compiled->symbols.globals, name)];
    m_machine.state().globals[global.slot] = parsed(global.type, value);
}

void ScriptedPlay::set(const QString& sheet, const QString& record, const QString& column,
                       const QString& value)
{
    const int table = indexOrAbort(m_compiled->symbols.tables, sheet);
    const QList<ValueSymbol>& columns = m_compiled->symbols.tables[table].columns;
    const ValueSymbol& symbol = columns[indexOrAbort(columns, column)];
    m_machine.state().tables[table].cell(parsed({Type::Kind::Record, table}, record), symbol.slot) =
        parsed(symbol.type, value);
}

void ScriptedPlay::start(const QString& flow, const QString& subject, const QStringList& parameters)
{
    const int routine = indexOrAbort(m_compiled->symbols.flows, flow);
    const FlowSymbol& symbol = m_compiled->symbols.flows[routine];
    std::vector<engine::Value> arguments;
    arguments.reserve(parameters.size());
    for (int index = 0; index < parameters.size(); ++index)
        arguments.push_back(parsed(symbol.parameters.at(index).type, parameters[index]));
    m_started = symbol.id;
    m_machine.start(routine,
                    subject.isEmpty() ? engine::none
                                      : parsed({Type::Kind::Record, symbol.subjectTable}, subject),
                    arguments);
}

QString ScriptedPlay::play(const Given& given)
{
    QList<GivenAnswer> answers;
    for (const auto& [question, answer] : given.answers)
        answers << GivenAnswer{{question}, {answer}};
    ScriptedAnswers script(*m_compiled, given.dice, answers, given.choices);
    if (const Failure failure = script.play(m_machine))
        return failure->message;
    if (QString paused = faults(); !paused.isEmpty())
        return paused;
    return script.hasDiceLeft() ? "Dice are left over. " + script.lacking() : script.lacking();
}

void ScriptedPlay::playUnattended(std::uint64_t seed, int turns)
{
    dice::Generator generator(seed);
    for (;;) {
        const engine::Request& request = m_machine.run();
        if (request.wantsAnswer())
            m_machine.answer(engine::assumedAnswer(request, generator));
        else if (request.kind == engine::Request::Kind::NextTurn && turns-- > 0)
            m_machine.nextTurn(0, {.assumeEvents = true});
        else
            return;
    }
}

QString ScriptedPlay::value(const QString& expression)
{
    const Result<CompiledQuery, Problem> query = compileQuery(*m_compiled, {expression});
    if (!query)
        return query.error().message;
    const std::optional<engine::Value> result = m_machine.evaluate(query->query);
    return result
               ? literalOf({*m_compiled, m_machine.state(), m_compiled->symbols.texts}, query->type, *result)
                     .text
               : "fault";
}

QString ScriptedPlay::faults() const
{
    QStringList messages;
    for (const engine::Frame& frame : m_machine.state().frames) {
        if (frame.status == engine::Frame::Status::Faulted)
            messages << faultMessage(*m_compiled, frame, m_machine.loop());
    }
    return messages.join(u'\n');
}

void ScriptedPlay::noted(const engine::Note& note)
{
    notes.push_back(note);
    const SiteInfo& site = m_compiled->site(note.site);
    if (site.kind == SiteInfo::Kind::Outcome)
        outcomes << site.source;
    if (site.kind != SiteInfo::Kind::Row)
        return;
    const Flow& flow = *findById(m_compiled->design.flows, site.place.flow);
    const QString label = targetLabel(flow, {site.place.step, site.place.row});
    path << (flow.id == m_started ? label : flow.name + u':' + label);
}

} // namespace clockmaker::testing
