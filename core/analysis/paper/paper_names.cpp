#include "core/analysis/paper/paper_names.h"

#include "core/analysis/paper/paper_scopes.h"
#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/model/lookup.h"
#include "core/model/paper_lookup.h"

namespace clockmaker {
namespace {

/// Without its place and source. Nothing for a name of the language's own.
std::optional<Usage> usageOf(const Design& design, FlowId flow, const Syntax& node)
{
    const Reference& named = node.refers;
    if (named.kind == Reference::Kind::Constant) {
        if (node.type.kind == Type::Kind::Name)
            return Usage{.item = design.lists.at(node.type.index).id, .member = node.name};
        if (node.type.kind == Type::Kind::Record)
            return Usage{.item = tableAt(design, node.type.index).records.value(named.index).id};
    } else if (named.part) {
        return Usage{.item = named.part->id,
                     .member = named.kind == Reference::Kind::Pile ? node.name : QString()};
    } else if (named.kind == Reference::Kind::Local && named.local->role != Local::Role::Candidate) {
        return Usage{.flow = flow, .member = named.local->name};
    }
    return std::nullopt;
}

/// Reads the texts of one Paper.
class PaperTextReader {
public:
    PaperTextReader(PaperNames& found, NameScope scope, const Place& place)
        : m_found(found), m_scope(std::move(scope)), m_place(place)
    {}

    void read(const Text& text)
    {
        for (const TextPiece& piece : splitText(text)) {
            if (piece.kind == TextPiece::Kind::Value)
                readValue(text, piece);
            else if (piece.kind == TextPiece::Kind::StepLabel)
                readCitation(text, piece);
        }
    }

private:
    void readValue(const Text& text, const TextPiece& piece)
    {
        const Resolved tree = m_scope.resolve(text.text, {}, piece.span);
        if (!tree) {
            report(text, tree.error());
            return;
        }
        anyPart(*tree, [&](const Syntax& node) {
            for (const SyntaxError& problem : node.problems)
                report(text, problem);
            if (std::optional<Usage> usage = usageOf(m_scope.design(), m_place.flow, node)) {
                usage->inExpression = true;
                use(*usage, text, node.nameSpan);
            }
            return false;
        });
    }

    void readCitation(const Text& text, const TextPiece& piece)
    {
        const Flow* flow = findById(m_scope.design().flows, m_place.flow);
        if (const Target cited = flow ? findTarget(*flow, piece.text) : Target{}; cited.step)
            use({.step = cited.step}, text, piece.span);
        else
            report(text, {Tr::tr("The text cites step %1, which does not exist.").arg(piece.text), piece.span,
                          Problem::Code::UnknownName});
    }

    void use(Usage usage, const Text& text, Span span)
    {
        usage.place = m_place;
        usage.source = &text.text;
        usage.span = span;
        m_found.usages << usage;
    }

    void report(const Text& text, const SyntaxError& error)
    {
        //: %1 is a sentence that says what is wrong.
        const QString message = Tr::tr("In the words for paper: %1").arg(error.message);
        m_found.problems << Problem{error.code, Problem::Severity::Warning, m_place, message, text.text,
                                    error.span};
    }

    PaperNames& m_found;
    NameScope m_scope;
    Place m_place;
};

/// A place on the chart of a flow that has gone does no harm, so it is not reported.
void noteCharts(PaperNames& found, const Design& design, const QList<BoxPlace>& places)
{
    for (const BoxPlace& place : places) {
        const QString& name = place.chart.text;
        if (const Flow* flow = name.isEmpty() ? nullptr : findByName(design.flows, name))
            found.usages << Usage{
                .flow = flow->id, .source = &name, .span = {0, static_cast<int>(name.size())}};
    }
}

} // namespace

PaperNames paperNamesIn(const Design& design)
{
    PaperNames found;
    PaperScopes scopes(design);
    forEachPaper(design, [&](const PaperOwner& owner, const Paper& paper) {
        const auto read = [&](const Text& text) {
            if (text.text.contains(u'{'))
                PaperTextReader(found, scopes.of(owner), enclosingPlace(design, owner)).read(text);
        };
        for (const Paper::Slot slot : allPaperSlots) {
            if (const std::optional<Text>& words = paper.words(slot))
                read(*words);
        }
        noteCharts(found, design, paper.places);
        for (const PageItem& item : paper.items) {
            read(item.text);
            noteCharts(found, design, item.places);
        }
    });
    return found;
}

} // namespace clockmaker
