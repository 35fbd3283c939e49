#include "editor/kit/fields/picker_lines.h"

#include "core/base/tr.h"

#include <QSet>

namespace clockmaker {

void makeTitlesDistinct(QList<PickerOption>& options)
{
    QHash<QString, QList<PickerOption*>> namesakes;
    for (PickerOption& option : options)
        namesakes[option.title.simplified()] << &option;
    for (const QList<PickerOption*>& alike : std::as_const(namesakes)) {
        if (alike.size() == 1)
            continue;
        const auto differIn = [&alike](QString PickerOption::* field) {
            QSet<QString> values;
            for (const PickerOption* option : alike)
                values << option->*field;
            return values.size() == alike.size();
        };
        const bool byGroup = differIn(&PickerOption::group);
        const bool byDetail = differIn(&PickerOption::detail);
        int number = 0;
        for (PickerOption* option : alike) {
            const QString aside = byDetail ? option->detail : QString::number(++number);
            if (const QString added = byGroup ? option->group : aside; !added.isEmpty())
                option->title = Tr::tr("%1 (%2)").arg(option->title, added);
        }
    }
}

} // namespace clockmaker
