#pragma once

#include "editor/kit/fields/picker_options.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace clockmaker {

/// A list to pick from, which narrows as one types, and can make what is missing from the typed words.
/// Long lines wrap, and no two are alike. It deletes itself when it closes.
class PickerPopup : public QFrame {
    Q_OBJECT

public:
    /// Opens under `area` of `anchor`, or under all of it.
    static void open(QWidget* anchor, PickerOptions options, const QString& typed = {},
                     const QRect& area = {});
    /// Opens only a field for the text to create from, with no list.
    static void ask(QWidget* anchor, Creator creator);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PickerPopup(QWidget* anchor, PickerOptions options, const QRect& area);

    void present(const QString& typed);
    /// Closes this list, and opens another in its place.
    void replaceWith(PickerOptions options, QList<PickerOptions> earlier);
    /// Closes the list and runs `action`, which may ask for more.
    void finish(const std::function<void()>& action);
    int neededWidth() const;
    void fill();
    /// Returns whether an option is exactly `words`.
    bool addOptions(const QString& words);
    void addCreators(const QString& words, bool mayBeCurrent);
    void place();
    void take(int line);

    PickerOptions m_options;
    QList<PickerOptions> m_earlier; ///< The lists that led to this one, to which Backspace returns.
    QRect m_anchorArea;
    int m_width = 0;
    QLineEdit* m_words;
    QListWidget* m_list;
    QList<std::function<void()>> m_handlers; ///< One for each line of the list; empty for a heading.
};

} // namespace clockmaker
