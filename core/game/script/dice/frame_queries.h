#pragma once

#include "core/compile/compiled_design.h"
#include "core/game/script/frame_query.h"
#include "core/wording/wording.h"

#include <QSet>

namespace clockmaker::game {

/// Compiles the expressions and texts of one step for the player, who may read only what is no secret.
class FrameQueries {
public:
    FrameQueries(const CompiledDesign& compiled, FlowId flow);

    /// Nothing if it needs dice, a question, an unseen card or a record that no frame holds by name. While it
    /// reads a hidden value, the query has none.
    std::optional<FrameQuery> query(const NameScope& scope, const QString& source) const;

    /// `changing` names the values that are set before the text is read, which are therefore left open. So
    /// are those that the text itself names, from its value `firstOpen` on.
    FrameText text(const Wording& words, const Text& text, QStringList changing = {},
                   qsizetype firstOpen = 0) const;

private:
    bool isReadable(const NameScope& scope, const Syntax& tree, int depth = 0) const;
    const ValueSymbol* localNamed(const QString& name) const;

    const CompiledDesign& m_compiled;
    const FlowSymbol* m_flow;
    QSet<int> m_faceDownDecks;
};

} // namespace clockmaker::game
