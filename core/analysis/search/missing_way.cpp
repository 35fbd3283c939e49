#include "core/analysis/search/missing_way.h"

#include "core/base/tr.h"
#include "core/compile/values.h"

namespace clockmaker::search {

bool findsWay(const engine::Instruction& instruction)
{
    return instruction.op == engine::Op::Distance || instruction.op == engine::Op::Toward;
}

bool isStoredUntested(const engine::Program& program, const CodeSurvey& survey, const Way& way)
{
    using engine::Op;
    const engine::Instruction& next = program.code[way.address + 1];
    if (next.op != Op::StoreGlobal && next.op != Op::StoreCell && next.op != Op::SetLater)
        return false;
    const auto use = survey.inputs.find(engine::infoOf(program, next).access.location);
    return use == survey.inputs.end() || !use->second.comparedWith.contains(engine::none);
}

QString describeMissingWay(const CompiledDesign& compiled, const engine::State& state, const Way& way)
{
    const engine::Instruction& search = compiled.program.code[way.address];
    const auto nameOf = [&](engine::Value space) {
        return displayValue({compiled, state, compiled.symbols.texts},
                            {Type::Kind::Record, compiled.program.tables[search.a].of}, space);
    };
    //: %1 is a sheet of links, such as Roads, and %2 and %3 are two spaces.
    return (search.b == 0 ? Tr::tr("there is no way by “%1” from %2 to %3")
                          : Tr::tr("no way by “%1” from %2 to %3 passes the rule's test"))
        .arg(compiled.symbols.tables[search.a].title, nameOf(way.from), nameOf(way.to));
}

} // namespace clockmaker::search
