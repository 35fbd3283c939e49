#include "core/model/problem.h"

#include <algorithm>

namespace clockmaker {

QString keyOf(Problem::Code code)
{
    switch (code) {
    case Problem::Code::Syntax: return "syntax";
    case Problem::Code::UnknownName: return "unknown-name";
    case Problem::Code::DuplicateName: return "duplicate-name";
    case Problem::Code::WrongType: return "wrong-type";
    case Problem::Code::InvalidValue: return "invalid-value";
    case Problem::Code::OverLimit: return "over-limit";
    case Problem::Code::BrokenJump: return "broken-jump";
    case Problem::Code::Gap: return "gap";
    case Problem::Code::Overlap: return "overlap";
    case Problem::Code::UnreachableRow: return "unreachable-row";
    case Problem::Code::UnreachableStep: return "unreachable-step";
    case Problem::Code::DeadEnd: return "dead-end";
    case Problem::Code::EndlessLoop: return "endless-loop";
    case Problem::Code::NoEnding: return "no-ending";
    case Problem::Code::WorkedExample: return "worked-example";
    case Problem::Code::SearchCutShort: return "search-cut-short";
    case Problem::Code::StrayJump: return "stray-jump";
    case Problem::Code::UnusedJump: return "unused-jump";
    case Problem::Code::NoWay: return "no-way";
    case Problem::Code::EmptyDeck: return "empty-deck";
    case Problem::Code::StaleWords: return "stale-words";
    }
    return {};
}

QString keyOf(Problem::Severity severity)
{
    switch (severity) {
    case Problem::Severity::Error: return "error";
    case Problem::Severity::Warning: return "warning";
    case Problem::Severity::Remark: return "remark";
    }
    return {};
}

bool hasErrors(const QList<Problem>& problems)
{
    return std::ranges::find(problems, Problem::Severity::Error, &Problem::severity) != problems.end();
}

} // namespace clockmaker
