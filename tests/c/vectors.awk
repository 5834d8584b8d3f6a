# Turns vectors.txt into a C initialiser. Each field after the name is a count, then its numbers.
BEGIN { FS = "|" }
/^[^#]/ {
    for (field = 2; field <= 4; field++) {
        text = $field
        gsub(/[^0-9]+/, " ", text)
        count = split(text, numbers, " ")
        printf "%d,", count
        for (i = 1; i <= count; i++) printf "%d,", numbers[i]
    }
    print " /* " $1 "*/"
}
