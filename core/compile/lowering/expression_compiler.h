#pragma once

#include "core/compile/lowering/emitter.h"
#include "core/compile/query.h"
#include "core/expression/functions.h"
#include "core/expression/text_template.h"

#include <QScopedValueRollback>
#include <QSet>

#include <functional>

namespace clockmaker::lowering {

/// A name that stands for a slot of the frame.
struct SlotBinding {
    QString name;
    Type type;
    int slot = 0;
    bool opensColumns = false;           ///< The columns of its record can be read by their bare names.
    const ValueSymbol* symbol = nullptr; ///< Set for a parameter or local.
};

/// Emits code that pushes the values of expressions, from the trees that NameScope resolves. One that is
/// wrong is reported, and its code pauses the trail.
class ExpressionCompiler {
public:
    /// Options for the expressions being compiled.
    struct CompileMode {
        bool mayAsk = true;       ///< Dice and questions are allowed.
        bool isRule = true;       ///< What it reads affects play, and is not only displayed.
        bool explains = false;    ///< It emits a note for each value that it reads.
        bool conceals = false;    ///< Reading a hidden value conceals the notes that follow.
        bool testsHiding = false; ///< It is a value's `hidden` condition, and reveals nothing.
        SiteInfo::Kind diceSite = SiteInfo::Kind::Dice;
        int side = -1; ///< Of an opposed roll.
        /// If not -1, the dice are gathered in the three slots from here: doubles, the highest and the
        /// lowest.
        int keptSlot = -1;
        bool keepsDoubles = false;
    };

    /// On destruction, drops the names bound since its construction and restores the compile options.
    class Scope {
    public:
        explicit Scope(ExpressionCompiler& compiler);

    private:
        QScopedValueRollback<NameScope> m_names;
        QScopedValueRollback<QList<SlotBinding>> m_bindings;
        QScopedValueRollback<CompileMode> m_mode;
        QScopedValueRollback<bool> m_muted;
    };

    /// Also hides the names bound so far and mutes problems, for a copy of something declared elsewhere.
    struct IsolatedScope : Scope {
        explicit IsolatedScope(ExpressionCompiler& compiler);
    };

    ExpressionCompiler(Compilation& compilation, Emitter& emitter)
        : m_compilation(compilation), m_emitter(emitter), m_names(compilation.names)
    {}

    /// Brings the subject, parameters and locals of the current flow into scope. Nothing may be bound yet.
    void enterFlow() { m_names = m_compilation.namesInFlows.at(m_compilation.flow); }
    void bind(const SlotBinding& binding);
    /// Binds parameters to the values that were pushed last.
    void bindToTop(const QList<ValueSymbol>& parameters);
    /// Binds them to the slots from `firstSlot` on, which become the last of the frame.
    void bindQueryParameters(const QList<QueryParameter>& parameters, int firstSlot);

    /// Pushes the value of `source`, or of its part `within`. `source` must be the design's own string.
    Type value(const QString& source, Type expected, std::optional<Span> within = {});
    /// Pushes `usual` if the expression is empty.
    void valueOr(const Expression& expression, Type expected, engine::Value usual);
    /// Pushes a value to be stored there, which is worked out in secret if it may be hidden there.
    Type valueFor(const std::optional<Storage>& storage, const QString& source,
                  std::optional<Span> within = {});
    /// Pushes the value of a Roll step's dice, and keeps what the flow reads of them under the name `as`.
    void rollDice(const Expression& dice, const Name& as, int side);
    /// Jumps unless the condition holds, noting why. An empty condition always holds.
    void jumpUnless(const Expression& condition, Label target);

    bool isTopCard(const Expression& expression) const;
    /// Whether what has been compiled since the last call reads a face-down card, other than for its back.
    bool takeReadsFace() { return std::exchange(m_readsFace, false); }

    /// Finds where an expression such as `man.loaded` is kept, pushing the record of a cell.
    std::optional<Storage> storageOf(const QString& source);
    /// The local or variable that an `as` or `=` gives a value of this type to. An empty name has none.
    std::optional<Storage> storageNamed(const QString& name, Type type, const QString& source,
                                        std::optional<Span> span = {});
    /// A column that is given a value by name.
    std::optional<Storage> columnNamed(int table, const Name& name);
    /// Conceals the following notes if the value is hidden now. `recordSlot` is for a cell.
    void concealIfHidden(const Storage& storage, int recordSlot);
    /// Tell the SecretTracker that the latest rule reads a value, or gives it its result.
    void trackRead(const Storage& storage);
    void trackStore(const Storage& storage);

    /// Rolls a text's dice, names its values, and notes it as `info` says.
    void text(const Text& text, SiteInfo info);
    /// Pushes a text with its values filled in.
    void textAsValue(const Text& text);
    /// With its arguments on the stack: notes a question's text, and pushes its answers and their weights.
    /// Returns the first operand of its Ask instruction.
    int prepareQuestion(int index);

    /// Runs `body` with each present record of a table in a new slot, which is gone afterwards.
    /// `body` is given the slot, the label that goes on to the next record, and the one that leaves the loop.
    void forEachRecord(int table, const QString& name, const std::function<void(int, Label, Label)>& body);

    /// Whether any expression has looked at what a call came to, and the tags that `reached` names, by bit.
    bool readsOutcomes() const { return m_readsOutcomes; }
    const QStringList& reachedTags() const { return m_reachedTags; }

    CompileMode mode;
    /// The slots of the locals that may hold a card of which the player has seen only the back.
    QSet<int> unseenCards;
    /// Set for a query: texts that the design lacks go here, and get indices below zero.
    QStringList* ownTexts = nullptr;

private:
    Type whole(const QString& source, const Resolved& tree);
    void compile(const Syntax& node);
    void compileKind(const Syntax& node);
    void report(const Syntax& node);
    void fail(Code code, const QString& message, Span span);
    QString sourceOf(Span span) const { return m_source->mid(span.start, span.length); }
    void explain(const Syntax& node);
    void binary(const Syntax& node);
    void conditional(const Syntax& node);
    void checkMayAsk(Span span);

    void roll(const Syntax& node, dice::Term::Reading reading = dice::Term::Reading::Total);
    void gatherDice();
    void readDice(const Syntax& call);

    void named(const Syntax& node);
    void constant(const Syntax& node);
    engine::Value textValue(const QString& text);
    void use(const Reference& reference, Span span, bool inExpression = true);
    SlotBinding bindingOf(const Local& local) const;
    Storage storageFor(const Reference& value, const QString& name) const;
    Storage reach(const Syntax& node);
    std::optional<FlowSlot> holderOf(const Storage& storage) const;
    void load(const Storage& storage);
    bool checkHasType(const QString& name, Type type);
    void mark(const Storage& storage, bool ValueSymbol::* flag);
    void readOutcomes();

    void pushArguments(const Syntax& call, const QList<ValueSymbol>& parameters);
    void inlined(const Syntax& call, const std::function<void()>& body);
    void formula(const Syntax& call);
    void lookUp(const Syntax& call);
    void question(const Syntax& call);
    void function(const Syntax& call);
    void runCode(const Syntax& call, const QList<int>& indices = {});
    void search(const Syntax& call);
    int reachedBit(const Syntax& tag);

    // expression_positions.cpp
    /// False, with nothing emitted, for any other function.
    bool positionFunction(const Syntax& call);
    void coming(const Syntax& stored);
    void topCard(const Syntax& call);

    // expression_ways.cpp. The last two return the column of costs, or zero.
    void way(const Syntax& call);
    int listTerrain(const Syntax& links);
    int pushCost(int table, int link);

    void citeStep(const Text& text, const TextPiece& piece);
    Type pushPiece(const Text& text, const TextPiece& piece);
    void shownValue(const Text& text, const TextPiece& piece);

    Compilation& m_compilation;
    Emitter& m_emitter;
    const QString* m_source = nullptr;
    NameScope m_names;
    QList<SlotBinding> m_bindings; ///< They match NameScope::added() of the expression being compiled.
    QList<ItemId> m_inlining;
    int m_openWayFilters = 0;
    /// Whether the part being compiled has so far read a face-down card, other than for its back.
    bool m_readsFace = false;
    bool m_readsOutcomes = false;
    QStringList m_reachedTags;
};

} // namespace clockmaker::lowering
