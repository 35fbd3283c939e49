// The expressions in texts and in questions.

#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/model/lookup.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {
namespace {

/// The answers that are equally likely when a question gives no odds. A wide range is sampled evenly.
QList<engine::Value> evenAnswers(const Symbols& symbols, const QuestionSymbol& question)
{
    constexpr engine::Value mostGaps = 200;
    const auto bounded = [](engine::Value value) {
        return std::clamp(value, -engine::largestNumber, engine::largestNumber);
    };
    engine::Value low = 0;
    engine::Value high = 0;
    if (question.type.kind == Type::Kind::Name) {
        high = symbols.lists[question.type.index].names.size() - 1;
    } else if (question.type == numberType) {
        low = bounded(question.least.value_or(std::min<engine::Value>(0, question.most.value_or(0))));
        high = bounded(question.most.value_or(std::max<engine::Value>(0, low)));
    }
    const engine::Value gaps = question.type == numberType ? std::min(high - low, mostGaps) : high;
    QList<engine::Value> answers;
    for (engine::Value index = 0; index <= gaps; ++index)
        answers << (index == 0 ? low : low + ((high - low) * index / gaps));
    return answers;
}

bool calculatesFrom(const std::vector<engine::Instruction>& code, engine::Address start)
{
    return std::any_of(code.begin() + start, code.end(), [](const engine::Instruction& instruction) {
        using enum engine::Op;
        return (instruction.op >= Add && instruction.op <= Modulo) || instruction.op == Negate ||
               instruction.op == Absolute;
    });
}

} // namespace

void ExpressionCompiler::text(const Text& text, SiteInfo info)
{
    if (text.isEmpty())
        return;
    for (const TextPiece& piece : text.text.contains(u'{') ? splitText(text) : QList<TextPiece>{}) {
        if (piece.kind == TextPiece::Kind::Value)
            shownValue(text, piece);
        else if (piece.kind == TextPiece::Kind::StepLabel)
            citeStep(text, piece);
    }
    info.source = text.text;
    m_emitter.note(std::move(info));
}

void ExpressionCompiler::citeStep(const Text& text, const TextPiece& piece)
{
    const Flow* flow = findById(m_compilation.design().flows, m_compilation.place.flow);
    if (const Target cited = flow ? findTarget(*flow, piece.text) : Target{}; cited.step)
        m_compilation.use({.step = cited.step}, text.text, piece.span);
    else if (!m_compilation.muted)
        m_compilation.report(Code::BrokenJump,
                             Tr::tr("The text cites step %1, which does not exist.").arg(piece.text),
                             text.text, piece.span);
}

void ExpressionCompiler::textAsValue(const Text& text)
{
    const int first = m_emitter.depth();
    TextPattern pattern{{QString()}, {}};
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind == TextPiece::Kind::Value) {
            pattern.types << pushPiece(text, piece);
            pattern.words << QString();
            continue;
        }
        if (piece.kind == TextPiece::Kind::StepLabel)
            citeStep(text, piece);
        pattern.words.last() += piece.text;
    }
    if (pattern.types.isEmpty()) {
        m_emitter.push(textValue(pattern.words.first().simplified()));
        return;
    }
    QList<TextPattern>& patterns = m_compilation.symbols().patterns;
    m_emitter.add(Op::MakeText, static_cast<int>(patterns.size()), m_emitter.depth() - first);
    patterns << pattern;
}

/// As TextPattern describes.
Type ExpressionCompiler::pushPiece(const Text& text, const TextPiece& piece)
{
    const std::optional<Storage> storage = storageNamed(piece.name, numberType, text.text, piece.nameSpan);
    const Type type = valueFor(storage, text.text, piece.span);
    if (storage) {
        m_emitter.duplicate();
        m_emitter.store(*storage);
        trackStore(*storage);
    }
    if (type.kind != Type::Kind::Record)
        return type;
    if (m_compilation.program().tables[type.index].of >= 0)
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” is a pair, which has no name. Use its first or its second.").arg(piece.text),
            text.text, piece.span);
    m_emitter.duplicate();
    m_emitter.add(Op::LoadCell, type.index, engine::RecordTable::NameText);
    return type;
}

void ExpressionCompiler::shownValue(const Text& text, const TextPiece& piece)
{
    const QScopedValueRollback options(mode);
    mode.explains = false;
    mode.conceals = true;
    mode.diceSite = SiteInfo::Kind::Dice;
    const engine::Address start = m_emitter.here();
    const std::optional<Storage> storage = storageNamed(piece.name, numberType, text.text, piece.nameSpan);
    mode.isRule = mode.isRule && storage;
    const Type type = valueFor(storage, text.text, piece.span);
    const auto discard = [&] {
        m_emitter.truncate(start);
        m_emitter.setDepth(m_emitter.depth() - 1);
    };

    if (storage) {
        m_emitter.duplicate();
        m_emitter.store(*storage);
        trackStore(*storage);
        concealIfHidden(*storage, -1);
    } else if (m_emitter.makesRequestsFrom(start) ||
               (m_compilation.gives(Detail::Path) && !m_compilation.gives(Detail::Narration) &&
                calculatesFrom(m_compilation.program().code, start))) {
        // What decides whether dice are rolled is a rule after all: compile it again as one. For the checker,
        // so is arithmetic, which can pause a trail in Play.
        const QScopedValueRollback muted(m_compilation.muted, true);
        discard();
        mode.isRule = true;
        value(text.text, {}, piece.span);
    } else if (!m_compilation.gives(Detail::Narration) && type.kind != Type::Kind::Unknown) {
        discard();
        return;
    }
    m_emitter.note({.kind = SiteInfo::Kind::Shown, .source = piece.text, .type = type},
                   {.values = 1, .dropped = 1, .endsConcealment = true});
}

int ExpressionCompiler::prepareQuestion(int index)
{
    const Question& declared = m_compilation.design().questions[index];
    const QuestionSymbol& symbol = m_compilation.symbols().questions.at(index);
    bindToTop(symbol.parameters);
    mode.conceals = false;
    {
        // A question must be shown in full, even in a secret step.
        const QScopedValueRollback secret(m_compilation.secret, false);
        text(declared.text, {.kind = SiteInfo::Kind::QuestionText, .index = index});
    }
    constexpr qsizetype charactersToAPart = 20;
    m_compilation.inliningBudget -=
        static_cast<int>((declared.text.text.size() / charactersToAPart) + declared.odds.size());

    if (symbol.type == yesNoType) {
        m_emitter.push(1);
        valueOr(declared.chance, numberType, 50);
        m_emitter.push(0);
        m_emitter.push(100);
        m_emitter.add(Op::LoadSlot, m_emitter.depth() - 3);
        m_emitter.add(Op::Subtract);
        return 2;
    }
    const ValueSymbol answer = answerTo(symbol);
    for (const AnswerWeight& odds : declared.odds) {
        m_emitter.push(m_compilation.valueOf(odds.answer, answer, symbol.type.index < 0 ? 0 : engine::none));
        valueOr(odds.weight, numberType, 1);
    }
    if (!declared.odds.isEmpty())
        return static_cast<int>(declared.odds.size());
    if (symbol.type.kind == Type::Kind::Record)
        return -symbol.type.index - 1;

    const QList<engine::Value> answers = evenAnswers(m_compilation.symbols(), symbol);
    m_compilation.inliningBudget -= static_cast<int>(answers.size());
    for (const engine::Value even : answers) {
        m_emitter.push(even);
        m_emitter.push(1);
    }
    return static_cast<int>(answers.size());
}

} // namespace clockmaker::lowering
