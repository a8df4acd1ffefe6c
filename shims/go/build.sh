# The arguments are the go program, then the variables to set for it.
go=$1
shift
unset GOROOT
export "${@?}"
tool "$go" build -o worker ./*.go
