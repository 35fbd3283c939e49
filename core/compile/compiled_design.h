#pragma once

#include "core/compile/secrets.h"
#include "core/compile/site_info.h"
#include "core/engine/program.h"
#include "core/model/design.h"
#include "core/model/problem.h"

namespace clockmaker {

/// One use of a name in the design, and the part that it refers to.
struct Usage {
    FlowId flow;    ///< The flow named; or, with `item` zero and `member` set, the flow of an implied local.
    StepId step;    ///< The step that a text cites.
    ItemId item;    ///< The setting, variable, column, record, sheet… named; or the list or deck of `member`.
    QString member; ///< A name of a list, a pile of a deck, or an implied local.
    Place place;
    const QString* source = nullptr; ///< The written string itself, inside CompiledDesign::design.
    Span span;                       ///< With its quotes, if it has any.
    bool inExpression = false;       ///< So a new name may need quotes.
};

/// A design with its program. Each error is listed in `problems`, and pauses only the trail that reaches it.
struct CompiledDesign {
    Design design;
    engine::Program program;
    Symbols symbols;
    QList<SiteInfo> sites;
    DesignSecrets secrets;
    QList<Problem> problems;
    QList<Usage> usages;
    /// For each worked example, the routine that sets its position up and starts its flow.
    QList<int> workedExamples;

    const SiteInfo& site(engine::Site id) const { return sites[static_cast<qsizetype>(id)]; }
    /// The site of a frame's current instruction.
    const SiteInfo& siteOf(const engine::Frame& frame) const
    {
        return site(program.code[static_cast<std::size_t>(frame.next)].site);
    }
};

} // namespace clockmaker
