class Solution:
    def permute(self, a):
        out = []
        def p(l):
            if l >= len(a):
                out.append(list(a))
            for i in range(l, len(a)):
                a[l], a[i] = a[i], a[l]
                p(i + 1)
                a[l], a[i] = a[i], a[l]
        p(0)
        return out
