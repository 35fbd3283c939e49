#include "app/commands/standard_output.h"

#include "core/storage/file_writing.h"

namespace clockmaker {

StandardOutput::StandardOutput()
{
    if (m_file.open(fileno(stdout), WriteOnly | Unbuffered))
        setOpenMode(m_file.openMode());
    else
        setErrorString(m_file.errorString());
}

qint64 StandardOutput::writeData(const char* data, qint64 size)
{
    if (writeAllBytes(m_file, {data, size}))
        return size;
    setErrorString(m_file.errorString());
    return -1;
}

} // namespace clockmaker
