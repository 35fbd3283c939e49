#include "core/game/script/dice/frame_queries.h"

#include "core/base/tr.h"
#include "core/compile/query.h"
#include "core/expression/text_template.h"
#include "core/wording/expression_phraser.h"

namespace clockmaker::game {
namespace {

/// Dice by their name, a record by what it is, or else a gap.
QString wordsForUnknown(const Wording& words, const Resolved& value, const QString& before)
{
    if (!value)
        return orBlank({});
    const ExpressionPhraser phraser(words);
    if (phraser.isFigures(*value))
        return phraser.value(*value);
    if (const QString shown = phraser.inText(*value, before); !shown.contains(u'['))
        return shown;
    const auto isWords = [&value](std::size_t index) {
        return value->operands[index].kind == Syntax::Kind::Quoted && !value->operands[index].name.isEmpty();
    };
    if (value->kind == Syntax::Kind::If && isWords(1) && isWords(2))
        return Tr::tr("%1 or %2").arg(value->operands[1].name, value->operands[2].name);
    return orBlank({});
}

bool mayReadAny(const Syntax& tree, const QStringList& names)
{
    return !names.isEmpty() && anyPart(tree, [&names](const Syntax& part) {
        return part.refers.kind == Reference::Kind::Formula || names.contains(part.name);
    });
}

} // namespace

FrameQueries::FrameQueries(const CompiledDesign& compiled, FlowId flow)
    : m_compiled(compiled), m_flow(findById(compiled.symbols.flows, flow))
{
    for (const SiteInfo& site : compiled.sites) {
        if (site.faceDown && site.type.kind == Type::Kind::Record)
            m_faceDownDecks << site.type.index;
    }
}

std::optional<FrameQuery> FrameQueries::query(const NameScope& scope, const QString& source) const
{
    const Resolved tree = scope.resolve(source);
    if (!tree || !isReadable(scope, *tree))
        return std::nullopt;

    QList<QueryParameter> parameters;
    std::vector<int> arguments;
    bool isKnown = true;
    const auto give = [&](const Local& local) {
        const bool isSubject = local.role == Local::Role::Subject;
        const ValueSymbol* symbol = isSubject ? nullptr : localNamed(local.name);
        const bool isSecret = symbol ? symbol->holdsSecrets || !symbol->hiddenWhen.isEmpty()
                                     : !isSubject || !m_flow || m_flow->hasSecretSubject;
        isKnown = isKnown && !isSecret;
        if (isSecret || std::ranges::count(parameters, local.name, &QueryParameter::name) > 0)
            return;
        parameters << QueryParameter{local.name, symbol ? symbol->type : local.type};
        arguments.push_back(symbol ? symbol->slot : int{engine::Frame::Subject});
    };
    // Those that lend their columns go first, since the first parameter's columns hide the others'.
    for (const Reference::Kind kind : {Reference::Kind::Column, Reference::Kind::Local}) {
        anyPart(*tree, [&](const Syntax& part) {
            if (part.refers.kind == kind && part.refers.local &&
                part.refers.local->role != Local::Role::Candidate)
                give(*part.refers.local);
            return false;
        });
    }
    if (!isKnown)
        return std::nullopt;
    const auto compiled = compileQuery(m_compiled, {source}, parameters, {}, Audience::Player);
    if (!compiled)
        return std::nullopt;
    return FrameQuery{compiled->query, std::move(arguments), compiled->type, compiled->texts};
}

FrameText FrameQueries::text(const Wording& words, const Text& text, QStringList changing,
                             qsizetype firstOpen) const
{
    FrameText made;
    QString before;
    qsizetype index = 0;
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind != TextPiece::Kind::Value) {
            before += made.pieces.emplace_back(FrameText::Piece{piece.text}).words;
            continue;
        }
        const bool isSettled = index++ < firstOpen;
        const Resolved value = words.resolve(piece.text);
        FrameText::Piece shown{wordsForUnknown(words, value, before), true};
        if (before.isEmpty())
            shown.words = capitalised(shown.words);
        if (value && !mayReadAny(*value, changing))
            shown.query = query(words.scope(), isSettled && !piece.name.isEmpty() ? piece.name : piece.text);
        if (!isSettled && !piece.name.isEmpty())
            changing << piece.name;
        before += shown.words;
        made.pieces.push_back(std::move(shown));
    }
    return made;
}

bool FrameQueries::isReadable(const NameScope& scope, const Syntax& tree, int depth) const
{
    constexpr int mostFormulas = 8;
    if (m_faceDownDecks.isEmpty())
        return true;
    return !anyPart(tree, [&](const Syntax& part) {
        if (part.refers.kind == Reference::Kind::Formula) {
            const Resolved& value = scope.valueOf(part.refers).tree;
            return depth == mostFormulas || !value || !isReadable(scope, *value, depth + 1);
        }
        return (part.type.kind == Type::Kind::Record && m_faceDownDecks.contains(part.type.index)) ||
               (part.refers.kind == Reference::Kind::Column && m_faceDownDecks.contains(part.refers.table));
    });
}

const ValueSymbol* FrameQueries::localNamed(const QString& name) const
{
    if (!m_flow)
        return nullptr;
    const ValueSymbol* parameter = findByName(m_flow->parameters, name);
    return parameter ? parameter : findByName(m_flow->locals, name);
}

} // namespace clockmaker::game
