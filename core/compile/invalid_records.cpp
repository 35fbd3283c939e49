#include "core/compile/invalid_records.h"

#include "core/base/tr.h"
#include "core/engine/machine.h"

namespace clockmaker {

QList<InvalidRecord> findInvalidRecords(const ValueContext& words, const QList<ValidityCheck>& checks)
{
    constexpr qsizetype mostListed = 2'000;
    constexpr std::int64_t mostTrials = 10'000'000;
    if (checks.isEmpty())
        return {};
    engine::Machine machine(words.compiled.program);
    machine.setState(words.state);
    QList<InvalidRecord> invalid;
    std::int64_t trials = 0;
    for (const ValidityCheck& check : checks) {
        const Type type = recordType(check.table);
        for (const engine::Value record : possibleValues(words, type)) {
            const bool isValid = machine.evaluate(check.holds, {&record, 1}) == 1;
            if (machine.work() >= engine::maxWorkUnasked || ++trials > mostTrials) {
                const QString& sheet = words.compiled.symbols.tables[check.table].title;
                return invalid << InvalidRecord{
                           check.table, record,
                           Tr::tr("The rules of “%1” take too long to check.").arg(sheet)};
            }
            if (invalid.size() == mostListed)
                return invalid;
            if (!isValid)
                invalid.append({check.table, record,
                                Tr::tr("%1: %2").arg(displayValue(words, type, record), check.cause)});
        }
    }
    return invalid;
}

} // namespace clockmaker
