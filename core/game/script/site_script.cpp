#include "core/game/script/site_script.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/game/script/script.h"
#include "core/wording/grammar.h"
#include "core/wording/wording.h"

namespace clockmaker::game {
namespace {

QStringList wordsAroundValues(const QString& text)
{
    QStringList words{QString()};
    for (const TextPiece& piece : splitText({text})) {
        if (piece.kind == TextPiece::Kind::Value)
            words << QString();
        else
            words.last() += piece.text;
    }
    return words;
}

std::optional<ValueSymbol> recordOfFrameNamed(const FlowSymbol& flow, const QString& name)
{
    if (flow.subjectTable >= 0 && name == flow.subjectName)
        return ValueSymbol{.type = {Type::Kind::Record, flow.subjectTable},
                           .slot = engine::Frame::Subject,
                           .holdsSecrets = flow.hasSecretSubject};
    for (const ValueSymbol& local : flow.parameters + flow.locals) {
        if (local.name == name && local.type.kind == Type::Kind::Record)
            return local;
    }
    return {};
}

std::vector<LabelPiece> labelPiecesOf(const Wording& wording, const FlowSymbol& flow, const QString& label)
{
    // A value's article and capital depend on the words just before it.
    constexpr qsizetype lettersOfContext = 40;
    std::vector<LabelPiece> pieces;
    QString before;
    for (const TextPiece& piece : splitText({label})) {
        LabelPiece& added = pieces.emplace_back(piece.text);
        if (piece.kind == TextPiece::Kind::Value) {
            const QString name = piece.name.isEmpty() ? QString() : QString(piece.name + u'=');
            const QString source = literalText(before).text + u'{' + name + piece.text + u'}';
            added = {wording.text({source}).mid(before.size()),
                     recordOfFrameNamed(flow, piece.text.trimmed())};
        }
        before = QString(before + added.words).right(lettersOfContext);
    }
    return pieces;
}

YesNoScript yesNoWordsOf(const QString& title, bool isColumn)
{
    YesNoScript script;
    const QString words = grammar().midSentence(title);
    const Grammar::Form form = grammar().formOf(words);
    if (title.endsWith(u'?')) {
        script.becameYes = Tr::tr("%1 %2", "a question and its answer").arg(title, Tr::tr("Yes"));
        script.becameNo = Tr::tr("%1 %2", "a question and its answer").arg(title, Tr::tr("No"));
        script.holds = script.becameYes;
        script.fails = script.becameNo;
        return script;
    }
    const QString complement = form == Grammar::Form::Predicate ? grammar().complementOf(words) : QString();
    const QString quality = complement.isEmpty() ? words : complement;
    const bool isQuality = form == Grammar::Form::Quality || !complement.isEmpty();
    script.holds = quality;
    //: What a record is not: "not loaded".
    script.fails =
        isQuality ? Tr::tr("not %1", "a quality of a record").arg(quality) : grammar().denied(words);
    //: A record has come to be something: "Dirk: now wounded".
    script.becameYes = isQuality && isColumn ? Tr::tr("now %1", "a change").arg(quality) : words;
    //: A record has ceased to be something: "Dirk: no longer loaded".
    script.becameNo = isQuality ? Tr::tr("no longer %1", "a change").arg(quality) : grammar().denied(words);
    if (script.becameNo.isEmpty())
        //: %1 is a statement that has ceased to be true.
        script.becameNo = Tr::tr("“%1” no longer holds").arg(words);
    if (!isColumn) {
        script.becameYes = capitalised(script.becameYes);
        script.becameNo = capitalised(script.becameNo);
    }
    return script;
}

/// Whether a bookkeeping step sets a column for every record at once, as it would "Has acted".
bool isResetAsBookkeeping(const Design& design, const QString& sheet, const QString& column)
{
    const auto resets = [&](const Effect& effect) {
        const auto* set = std::get_if<SetValue>(&effect.operation);
        const bool isForAll = effect.filter.isEmpty() || effect.filter.text == column;
        return set && effect.each.text == sheet && isForAll && set->target.text == column;
    };
    return std::ranges::any_of(design.flows, [&](const Flow& flow) {
        return std::ranges::any_of(flow.steps, [&](const Step& step) {
            return step.bookkeeping && std::ranges::any_of(step.effects, resets);
        });
    });
}

bool changesWorkingValue(const CompiledDesign& compiled, const SiteInfo& site)
{
    const Symbols& symbols = compiled.symbols;
    if (site.index < 0)
        return std::ranges::count(symbols.globals, site.source, &ValueSymbol::title) == 0;
    const TableSymbol& table = symbols.tables[site.index];
    const auto column = std::ranges::find(table.columns, site.source, &ValueSymbol::title);
    return site.type == yesNoType && column != table.columns.end() &&
           isResetAsBookkeeping(compiled.design, table.name, column->name);
}

QString wordsAtSite(const CompiledDesign& compiled, const SiteInfo& site)
{
    using Kind = SiteInfo::Kind;
    const Design& design = compiled.design;
    const Wording wording = Wording(design, findById(design.flows, site.place.flow)).inStep(site.place.step);
    const Step* step = findStep(design, site.place.flow, site.place.step);
    if (site.kind == Kind::ChanceFailed) {
        const Row* row = step ? findById(step->rows, site.place.row) : nullptr;
        return row ? wording.rowCaption(*step, *row) : QString();
    }
    if (site.kind == Kind::RollDice || site.kind == Kind::SideTotal) {
        const auto* roll = step ? std::get_if<RollRule>(&step->rule) : nullptr;
        return roll && site.index >= 0 ? wording.sideName(*roll, site.index) : QString();
    }
    return wording.expression({site.source});
}

std::vector<LabelPiece> labelAtSite(const CompiledDesign& compiled, const Place& place)
{
    const Design& design = compiled.design;
    const Step* step = findStep(design, place.flow, place.step);
    const Row* row = step ? findById(step->rows, place.row) : nullptr;
    const FlowSymbol* flow = findById(compiled.symbols.flows, place.flow);
    if (!row || !flow)
        return {};
    if (!row->label.contains(u'{'))
        return {{row->label}};
    return labelPiecesOf(Wording(design, findById(design.flows, place.flow)).inRowsOf(*step), *flow,
                         row->label);
}

SiteScript siteScriptOf(const CompiledDesign& compiled, const SiteInfo& site)
{
    using enum SiteInfo::Kind;
    SiteScript script;
    switch (site.kind) {
    case Read:
    case Tested:
    case FaceValue:
    case ChanceFailed:
    case RollDice:
    case SideTotal:
        script.words = wordsAtSite(compiled, site);
        script.heading = capitalised(script.words);
        break;
    case Text:
    case QuestionText:
    case SideName: script.text = wordsAroundValues(site.source); break;
    case Row: script.label = labelAtSite(compiled, site.place); break;
    case Changed:
    case PutOff:
    case Landed:
        script.isWorking = changesWorkingValue(compiled, site);
        if (site.type == yesNoType)
            script.yesNo = yesNoWordsOf(site.source, site.index >= 0);
        break;
    default: break;
    }
    return script;
}

} // namespace

const YesNoScript& Script::yesNo(int table, const ValueSymbol& symbol) const
{
    constexpr int bitsOfSlot = 32;
    return remembered<YesNoScript>((std::int64_t{table + 1} << bitsOfSlot) + symbol.slot, [&] {
        YesNoScript script = yesNoWordsOf(symbol.title, table >= 0);
        script.isWorking =
            table >= 0 &&
            isResetAsBookkeeping(m_compiled->design, m_compiled->symbols.tables[table].name, symbol.name);
        return script;
    });
}

const SiteScript& Script::site(engine::Site site) const
{
    return remembered<SiteScript>(static_cast<std::int64_t>(site),
                                  [&] { return siteScriptOf(*m_compiled, m_compiled->site(site)); });
}

} // namespace clockmaker::game
