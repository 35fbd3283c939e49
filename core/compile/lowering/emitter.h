#pragma once

#include "core/compile/lowering/compilation.h"

namespace clockmaker::lowering {

/// A spot in the code that can be jumped to before it is placed.
enum class Label : std::int32_t {};

/// Where a value is kept. For a cell, the code so far has pushed the record.
struct Storage {
    enum class Kind { Slot, Global, Cell };

    Kind kind = Kind::Slot;
    int table = -1;
    ValueSymbol symbol;

    bool mayBeHidden() const { return !symbol.hiddenWhen.isEmpty(); }
};

/// What a note does to the working stack, and to any active concealment.
struct NoteShape {
    int values = 0;
    int dropped = 0;
    bool endsConcealment = false;
    bool showsRule = false; ///< The note would reveal whatever the latest rule has read.
};

/// Appends instructions to the program, and keeps track of how many values the frame has at each.
class Emitter {
public:
    explicit Emitter(Compilation& compilation)
        : m_compilation(compilation), m_code(compilation.program().code)
    {}

    void add(Op op, int a = 0, engine::Value b = 0, int c = 0)
    {
        addAt(m_compilation.siteHere(), op, a, b, c);
    }
    void addAt(engine::Site site, Op op, int a = 0, engine::Value b = 0, int c = 0);
    void jump(Op op, Label target, engine::Value b = 0, int c = 0)
    {
        add(op, static_cast<int>(target), b, c);
    }
    /// Returns the slot that the value is in.
    int push(engine::Value value);
    void drop(int count);
    /// Pushes the top value again.
    void duplicate() { add(Op::LoadSlot, m_depth - 1); }
    void load(const Storage& storage) { access(storage, Op::LoadSlot, Op::LoadGlobal, Op::LoadCell); }
    /// Moves the top value there.
    void store(const Storage& storage) { access(storage, Op::StoreSlot, Op::StoreGlobal, Op::StoreCell); }
    /// Replaces the percentage on top by whether it comes up.
    void chance(const QString& source);
    /// Pauses the trail with the latest error. The unreachable code after it assumes `depth` values.
    void failWithLastError(int depth);

    /// Runs `body`. If that reports an error, its code gives way to a pause, after which there are `pushed`
    /// more values than before. Returns whether all went well.
    template <class Body>
    bool attempt(int pushed, const Body& body)
    {
        const engine::Address start = here();
        const int depthAfter = m_depth + pushed;
        const int errors = m_compilation.errorCount();
        body();
        if (m_compilation.errorCount() == errors)
            return true;
        truncate(start);
        failWithLastError(depthAfter);
        return false;
    }

    /// Adds the note only if the program has the detail for its kind, but drops the values either way.
    void note(SiteInfo info, NoteShape shape = {});

    Label newLabel();
    void place(Label label);
    Label placedLabel();
    engine::Address here() const { return static_cast<engine::Address>(m_code.size()); }
    engine::Address addressOf(Label label) const { return m_addresses[static_cast<std::size_t>(label)]; }
    /// Removes the code from `address` on, which nothing before it may jump into.
    void truncate(engine::Address address) { m_code.resize(static_cast<std::size_t>(address)); }
    bool makesRequestsFrom(engine::Address address) const;
    /// The slot that the top value was just loaded from, unless a jump also leads here.
    std::optional<int> slotJustLoaded() const;
    /// Gives each `op` from `address` on its Instruction::finder: by default, the step being compiled.
    void setFinder(Op op, engine::Address address, std::optional<std::uint32_t> finder = {});

    /// The number of values in the frame, and so the slot of the next one pushed.
    int depth() const { return m_depth; }
    void setDepth(int depth) { m_depth = depth; }

    /// Turns the labels in instructions, roll tables and waits into addresses. Call it once, at the end.
    void link();

private:
    void access(const Storage& storage, Op slot, Op global, Op cell);

    Compilation& m_compilation;
    std::vector<engine::Instruction>& m_code;
    std::vector<engine::Address> m_addresses;
    int m_depth = 0;
    engine::Address m_lastLabel = -1;
};

} // namespace clockmaker::lowering
