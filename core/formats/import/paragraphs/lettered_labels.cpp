#include "core/formats/import/paragraphs/lettered_labels.h"

#include "core/formats/import/paragraphs/jump_phrases.h"

#include <algorithm>

namespace clockmaker::importing {
namespace {

/// The letters before the number. Lone letters are one series, which has none.
QString seriesOf(const QString& label)
{
    const auto digit = std::ranges::find_if(label, [](QChar each) { return each.isDigit(); });
    return digit == label.end() ? QString() : label.left(digit - label.begin()).toLower();
}

QString spellingKey(const QString& label)
{
    const QString series = seriesOf(label);
    return series + plainLabel(label.mid(series.size()));
}

} // namespace

void LetteredLabels::add(const QString& label)
{
    if (!has(label))
        m_labels.insert(spellingKey(label), label);
    m_series << seriesOf(label);
}

bool LetteredLabels::has(const QString& written) const
{
    return m_labels.contains(spellingKey(written));
}

bool LetteredLabels::couldHave(const QString& written) const
{
    return isEmpty() || m_series.contains(seriesOf(written));
}

QString LetteredLabels::labelFor(const QString& written) const
{
    if (isEmpty())
        return plainLabel(written);
    if (!has(written) && written.size() > 2 && written.back().isLetter() && has(written.chopped(1)))
        return labelFor(written.chopped(1)) + written.back().toLower();
    return m_labels.value(spellingKey(written), written);
}

} // namespace clockmaker::importing
