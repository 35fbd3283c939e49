#pragma once

#include <QStringList>

namespace clockmaker::print {

/// The words of a phrase that carry its meaning, without their endings. It tells whether two phrases say the
/// same thing.
class Gist {
public:
    Gist() = default;
    explicit Gist(const QString& words);

    Gist operator+(const Gist& other) const;
    /// What this says and `other` does not.
    Gist operator-(const Gist& other) const;

    qsizetype size() const { return m_stems.size(); }
    bool isEmpty() const { return m_stems.isEmpty(); }
    bool isWithin(const Gist& other) const { return (*this - other).isEmpty(); }
    bool overlaps(const Gist& other) const { return (*this - other).size() < size(); }
    bool hasNumber() const;
    bool denies() const;

private:
    bool has(const QString& stem) const;

    QStringList m_stems;
};

qsizetype wordCount(const QString& words);

} // namespace clockmaker::print
