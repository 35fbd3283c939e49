#pragma once

#include "core/compile/lowering/emitter.h"
#include "core/expression/text_template.h"

#include <functional>

namespace clockmaker::lowering {

/// A name that stands for a slot of the frame.
struct Binding {
    QString name;
    Type type;
    int slot = 0;
    bool opensColumns = false;           ///< The columns of its record can be read by their bare names.
    const ValueSymbol* symbol = nullptr; ///< Of a parameter or local.
};

/// Where a value is kept. For a cell, the code so far has pushed the record.
struct Storage {
    enum class Kind { Slot, Global, Cell };

    Kind kind = Kind::Slot;
    int table = -1;
    ValueSymbol symbol;
};

/// Checks the names and types of expressions, and emits code that pushes their values. One that is wrong is
/// reported, and its code pauses the trail.
class ExpressionCompiler {
public:
    /// How the expressions being compiled are used.
    struct Manner {
        bool mayAsk = true;       ///< Dice and questions are allowed.
        bool isRule = true;       ///< What it reads bears on play, and is not only shown.
        bool explains = false;    ///< It notes what it reads.
        bool conceals = false;    ///< Reading a hidden value conceals the notes that follow.
        bool testsHiding = false; ///< It is the condition of a hidden value, and gives nothing away.
        SiteInfo::Kind diceSite = SiteInfo::Kind::Dice;
    };

    /// Names bound while it lives are forgotten when it ends, and the manner is restored.
    class Scope {
    public:
        explicit Scope(ExpressionCompiler& compiler);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

        /// Hides the names bound so far and mutes problems, for a copy of something declared elsewhere.
        void isolate();

    private:
        ExpressionCompiler& m_compiler;
        std::size_t m_bindings;
        std::size_t m_firstVisible;
        Manner m_manner;
        bool m_muted;
    };

    ExpressionCompiler(Compilation& compilation, Emitter& emitter)
        : m_compilation(compilation), m_emitter(emitter)
    {}

    void bind(const Binding& binding) { m_bindings.push_back(binding); }
    /// Binds parameters to the values that were pushed last.
    void bindToTop(const QList<ValueSymbol>& parameters);

    /// Pushes the value of `source`, or of the stretch `within`. `source` must be the design's own string.
    Type value(const QString& source, Type expected, std::optional<Span> within = {});
    /// Pushes `usual` if the expression is empty.
    void valueOr(const Expression& expression, Type expected, engine::Value usual);
    /// Jumps unless the condition holds, noting why. An empty condition always holds.
    void jumpUnless(const Expression& condition, Label target);

    /// Finds where an expression such as `man.loaded` is kept, pushing the record of a cell.
    std::optional<Storage> storageOf(const QString& source);
    /// The local or variable that an `as` or `=` gives a value of this type to.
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
    /// With its arguments on the stack: notes a question's text, and pushes its answers and their weights.
    /// Returns the first operand of its Ask instruction.
    int prepareQuestion(int index);

    /// Runs `body` with each present record of a table in a new slot, which is gone afterwards.
    /// `body` is given the slot, the label that goes on to the next record, and the one that leaves the loop.
    void forEachRecord(int table, const QString& name, const std::function<void(int, Label, Label)>& body);

    /// Whether any expression has looked at what a call came to, and the tags that `reached` names, by bit.
    bool readsOutcomes() const { return m_readsOutcomes; }
    const QStringList& reachedTags() const { return m_reachedTags; }

    Manner manner;
    int frameSize = 0; ///< Of the flow being compiled, up to its working stack.
    /// Set for a query: texts that the design lacks go here, and get indices below zero.
    QStringList* ownTexts = nullptr;

private:
    using Op = engine::Op;
    using Code = Problem::Code;

    Type compile(const Syntax& syntax, Type hint = {});
    Type compileAs(const Syntax& syntax, Type expected);
    Type fail(Code code, const QString& message, Span span);
    void use(const Usage& usage, Span span);
    QString sourceOf(Span span) const { return m_source->mid(span.start, span.length); }
    Type explained(const Syntax& syntax, Type type);

    Type binary(const Syntax& syntax);
    Type comparison(const Syntax& syntax);
    Type conditional(const Syntax& syntax, Type hint);
    Type roll(const Syntax& syntax, bool doubles);
    bool checkMayAsk(Span span);

    Type named(const Syntax& syntax, Type hint);
    Type member(const Syntax& syntax);
    Type constant(const Syntax& syntax, Type hint);
    QList<std::pair<Type, engine::Value>> constantsNamed(const QString& name, Type hint);
    std::optional<Storage> findStorage(const Syntax& name);
    std::optional<Storage> findColumn(int table, const Syntax& name);
    std::optional<FlowSlot> holderOf(const Storage& storage) const;
    Type load(const Storage& storage);
    void mark(const Storage& storage, bool ValueSymbol::* flag);

    Type call(const Syntax& syntax, Type hint);
    std::optional<Type> declaredCall(const Syntax& syntax, Type hint);
    bool pushArguments(const Syntax& syntax, const QList<ValueSymbol>& parameters);
    bool takesArguments(const Syntax& syntax, std::size_t least, std::size_t most);
    Type inlined(const Syntax& syntax, ItemId item, const std::function<Type()>& body);
    Type formula(const Syntax& syntax, int index, Type hint);
    Type question(const Syntax& syntax, int index);
    Type pair(const Syntax& syntax, int table);
    Type search(const Syntax& syntax);
    Type orderedValue(const Syntax& syntax, Type hint);
    Type extreme(const Syntax& syntax, Type hint);
    Type cards(const Syntax& syntax);
    Type turn(const Syntax& syntax);
    Type reached(const Syntax& syntax);
    bool checkOutcome(const Syntax& tag);

    void shownValue(const Text& text, const TextPiece& piece);

    Compilation& m_compilation;
    Emitter& m_emitter;
    const QString* m_source = nullptr;
    std::vector<Binding> m_bindings;
    std::size_t m_firstVisible = 0;
    QList<ItemId> m_inlining;
    bool m_readsOutcomes = false;
    QStringList m_reachedTags;
};

} // namespace clockmaker::lowering
