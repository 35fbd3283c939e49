#pragma once

#include <QFile>

namespace clockmaker {

/// Writes all that it is given to standard output, or else keeps the cause in errorString().
class StandardOutput : public QIODevice {
public:
    StandardOutput();

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    QFile m_file;
};

} // namespace clockmaker
