interface SystemError extends NodeJS.ErrnoException {
  address?: string;
  hostname?: string;
  port?: number;
}

/** Says why a command could not start, with what to do about it where that is known. */
export function explain(error: unknown) {
  if (!(error instanceof Error)) return String(error);
  const { code, syscall, address, hostname, port } = error as SystemError;
  if (code === 'EADDRINUSE') {
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  }
  if (code === 'EACCES' && syscall === 'listen') {
    return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  }
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return `"${address ?? hostname}" is not an address of this machine. Check --host.`;
  }
  return error.message;
}
