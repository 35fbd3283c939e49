#pragma once

#include <QTextEdit>

namespace clockmaker::print {

/// A field for words on paper, in which bold is shown as bold and Ctrl+B turns it on and off.
class WordsEditor : public QTextEdit {
    Q_OBJECT

public:
    enum class Lines {
        One,
        Several, ///< Shift+Enter begins another.
        List,    ///< Enter begins another, and on an empty last line it finishes.
    };

    explicit WordsEditor(QWidget* parent);

    /// `markup` has `**` around bold. All of it is selected.
    void start(const QString& markup, Lines lines);
    QString markup() const;
    Lines lines() const { return m_lines; }
    /// Covers `area`, and grows downwards to show all the words.
    void cover(const QRect& area, int pixelSize);

signals:
    /// `step` is 1 after Tab, -1 after Shift+Tab, and 0 after Enter or the loss of the focus.
    void finished(int step);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void toggleBold();
    void fitHeight();

    Lines m_lines = Lines::One;
    QRect m_area;
};

} // namespace clockmaker::print
