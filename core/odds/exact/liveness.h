#pragma once

#include "core/engine/program.h"

namespace clockmaker::odds {

/// Which of a frame's locals, and which remembered answers, can still be read from each instruction on.
/// Positions that differ only in the others have the same future.
class Liveness {
public:
    explicit Liveness(const engine::Program& program);

    bool readsSlot(engine::Address address, std::size_t slot) const
    {
        return slot < engine::Frame::FirstParameter || contains(m_live[address].slotBits, slot);
    }
    /// Whether the answer may be read again, in the frame itself or in a flow that it calls.
    bool recalls(engine::Address address, engine::Value question) const
    {
        return contains(m_live[address].questionBits, static_cast<std::size_t>(question));
    }
    bool recallsAny(engine::Address address) const
    {
        return m_hasManyQuestions || m_live[address].questionBits != 0;
    }

private:
    /// The first 64 of each. Any others always count as live.
    struct Live {
        std::uint64_t slotBits = 0;
        std::uint64_t questionBits = 0;

        bool operator==(const Live&) const = default;
    };

    static bool contains(std::uint64_t bits, std::size_t index)
    {
        return index >= 64 || ((bits >> index) & 1U) != 0;
    }
    Live liveBefore(const engine::Program& program, engine::Address address, Live after) const;

    std::vector<Live> m_live;
    bool m_hasManyQuestions;
};

} // namespace clockmaker::odds
